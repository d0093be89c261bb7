import type { Group } from './model/forces';
import type { ScriptLine, ScriptPart } from './scenario';
import { formatClock } from './time';
import { fallOf, isTarget, type Target } from './landmarks';
import { type Battlefield } from './map/battlefield';
import { partsOf, type Marker } from './model/command';
import { triggerKey, triggerPartsOf, type Trigger } from './model/trigger';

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
  const group = Math.max(partsOf(line).group ?? 0, triggerPartsOf(line.when).group ?? 0);
  if (group > groups.length) return `there is no group ${group}`;
  const isLate = (triggerPartsOf(line.when).second ?? 0) >= seconds;
  return isLate ? `the battle ends at ${formatClock(seconds)}` : undefined;
}

export function markersOf(lines: ScriptLine[]): Marker[] {
  return lines.flatMap((line) => partsOf(line).marker ?? []);
}

/** What waits for the group to reach the marker that the line gives it, if it gives one. */
export function arrivalAfter(line: ScriptLine): Trigger | undefined {
  const { marker } = partsOf(line);
  return marker && { event: 'arrived', group: marker.group, x: marker.x, y: marker.y };
}

/** Every event that a line can wait for on this map, beside these other lines. */
export function eventTriggersOn({ structures }: Battlefield, others: ScriptLine[]): Trigger[] {
  const arrivals = inReadingOrder(others).flatMap(([, line]) => arrivalAfter(line) ?? []);
  const fallsOf = (kind: Target['kind']): Trigger[] =>
    structures
      .filter(isTarget)
      .filter((target) => target.kind === kind)
      .map(fallOf);
  return Object.values({
    'gate-fell': fallsOf('gate'),
    'statue-fell': fallsOf('statue'),
    'crown-captured': [{ event: 'crown-captured' }],
    arrived: [...new Map(arrivals.map((when) => [triggerKey(when), when])).values()],
  } satisfies Record<NonNullable<Trigger['event']>, Trigger[]>).flat();
}

function dueSecond({ when }: ScriptLine): number {
  return triggerPartsOf(when).second ?? Number.MAX_SAFE_INTEGER;
}
