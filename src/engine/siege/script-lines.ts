import type { Group, ScriptLine, ScriptPart } from './scenario';
import { formatClock } from './time';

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

/** Why nobody will ever obey the line, in a battle of so many seconds. The scenario runs all the same. */
export function whyNeverObeyed(
  line: ScriptLine,
  groups: Group[],
  seconds: number,
): string | undefined {
  if ('group' in line && line.group > groups.length) return `there is no group ${line.group}`;
  const isLate = 'second' in line.when && line.when.second >= seconds;
  return isLate ? `the battle ends at ${formatClock(seconds)}` : undefined;
}

function dueSecond({ when }: ScriptLine): number {
  return when.event === undefined ? when.second : Number.MAX_SAFE_INTEGER;
}
