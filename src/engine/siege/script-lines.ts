import type { ScriptLine, ScriptPart } from './scenario';

/** The kind of structure whose fall a script line can wait for. */
export const KIND_THAT_FELL = { 'gate-fell': 'gate', 'statue-fell': 'statue' } as const;

/** The part of its script that an alliance follows while `defender` holds the castle. */
export function partFor(alliance: number, defender: number): ScriptPart {
  return alliance === defender ? 'defending' : 'attacking';
}

/** Each line with its place in the script: timed lines in order, then those that wait for an event. */
export function inReadingOrder(lines: ScriptLine[]): [number, ScriptLine][] {
  return [...lines.entries()].toSorted(([, a], [, b]) => dueSecond(a) - dueSecond(b));
}

function dueSecond({ when }: ScriptLine): number {
  return 'second' in when ? when.second : Number.MAX_SAFE_INTEGER;
}
