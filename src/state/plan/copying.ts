import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** The ids of the plans into which a city is being copied from the game. A reload keeps them. */
export const useCopying = create<Record<string, true | undefined>>()(
  persist(() => ({}), { name: 'bastide-copying', version: 1 }),
);

export function setCopying(planId: string, isCopying: boolean): void {
  // Another tab may have begun a copy since this one last looked.
  void useCopying.persist?.rehydrate();
  try {
    useCopying.setState({ [planId]: isCopying || undefined });
  } catch {
    // Storage is full, so a reload loses the banner. The start dialog can still finish the copy.
  }
}
