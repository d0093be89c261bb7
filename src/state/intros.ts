import { create } from 'zustand';

// A screen's introduction is shown until it is closed, and stays closed in this browser.

const keyOf = (screen: string): string => `bastide-intro-closed/${screen}`;

/** What was chosen during this visit, which holds even where nothing can be stored. */
const useChoices = create<Record<string, boolean>>(() => ({}));

function wasClosed(screen: string): boolean {
  try {
    return localStorage.getItem(keyOf(screen)) !== null;
  } catch {
    return false;
  }
}

export function useIsIntroOpen(screen: string): boolean {
  return useChoices((choices) => choices[screen]) ?? !wasClosed(screen);
}

export function openIntro(screen: string): void {
  useChoices.setState({ [screen]: true });
}

export function closeIntro(screen: string): void {
  useChoices.setState({ [screen]: false });
  try {
    localStorage.setItem(keyOf(screen), '');
  } catch {
    // Storage is full or blocked, so the next visit shows the introduction again.
  }
}
