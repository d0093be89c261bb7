const MOST_UNDOS = 200;

export interface History<T> {
  past: readonly T[];
  present: T;
  future: readonly T[];
  /** The gesture that made the present, while it may still go on. */
  gesture?: unknown;
}

export function begin<T>(present: T): History<T> {
  return { past: [], present, future: [] };
}

/** Changes in a row that name the same gesture are one undo. */
export function record<T>(history: History<T>, next: T, gesture?: unknown): History<T> {
  const goesOn = gesture !== undefined && gesture === history.gesture;
  const past = goesOn ? history.past : [...history.past, history.present].slice(-MOST_UNDOS);
  return { past, present: next, future: [], gesture };
}

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] };
}

export function redo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0]!, future: future.slice(1) };
}
