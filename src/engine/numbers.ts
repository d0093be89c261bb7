/** The most that a field or a document takes, unless it has a limit of its own. */
export const LARGEST_NUMBER = 1_000_000_000;

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}
