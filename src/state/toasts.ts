import { create } from 'zustand';

export const MOST_AT_ONCE = 3;

export interface Toast {
  id: number;
  message: string;
  /** A refusal stays until it is dismissed, behind newer messages if need be. */
  tone?: 'refusal';
  action?: { label: string; run: () => void };
}

export const useToasts = create<Toast[]>(() => []);
let lastId = 0;

export function toast(message: string, options: Pick<Toast, 'tone' | 'action'> = {}): void {
  const others = useToasts.getState().filter((shown) => shown.message !== message);
  const added = { id: ++lastId, message, ...options };
  const all = [...others, added];
  const crowdedOut = all.slice(0, -MOST_AT_ONCE).filter(({ tone }) => tone === 'refusal');
  useToasts.setState([...crowdedOut, ...all.slice(-MOST_AT_ONCE)], true);
}

const COLON_BEFORE_VERB = /: (?=(?:is|was|has|holds|does|must|cannot|needs|fits|repeats|never) )/;

/** A refusal's `file: place: cause` as a sentence: "The link is cut off". */
export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(COLON_BEFORE_VERB, ' ');
}

export function toastError(error: unknown): void {
  toast(messageOf(error), { tone: 'refusal' });
}

export function dismissToast(id: number): void {
  useToasts.setState((toasts) => toasts.filter((shown) => shown.id !== id), true);
}
