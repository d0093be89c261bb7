import { describeMoment } from '../../../engine/judging/briefing';
import type { SiegeView } from '../../../engine/runner/view';
import { findStructure, type Battlefield } from '../../../engine/siege/map/battlefield';
import { describeOrder } from '../../../engine/siege/narration';
import { KIND_THAT_FELL, type ScriptLine } from '../../../engine/siege/scenario';
import { capitalised } from '../../../engine/words';
import { fallOf, isTarget } from '../landmarks';

type When = ScriptLine['when'];

/** "6:30", "Gate 5 falls". */
export function shortMoment(field: Battlefield, when: When): string {
  if ('event' in when && when.event === 'crown-captured') return 'First capture';
  return describeMoment(field, when).replace(/^(At|When) /, '');
}

/** "2 attacks Gate 4". */
export function shortDeed(field: Battlefield, line: ScriptLine): string {
  if ('gate' in line) return `${capitalised(line.action)} Gate ${line.gate}`;
  if (line.action === 'release') return `${line.group} is handed back`;
  return `${line.group} ${describeOrder(field, line.action, line)}`;
}

/** Every event that a line can wait for on this map. */
export function triggersOf({ structures }: Battlefield): When[] {
  return [...structures.filter(isTarget).map(fallOf), { event: 'crown-captured' }];
}

/** As far as one view tells, which is nothing of a past capture. */
export function hasPassed(field: Battlefield, view: SiegeView | undefined, when: When): boolean {
  if ('second' in when) return when.second < (view?.second ?? 0);
  if (!('id' in when)) return false;
  const index = findStructure(field, KIND_THAT_FELL[when.event], when.id);
  return view?.structures[index]?.standing === false;
}

function dueSecond({ when }: ScriptLine): number {
  return 'second' in when ? when.second : Number.MAX_SAFE_INTEGER;
}

/** Each line with its place in the script: timed lines in order, then those that wait for an event. */
export function inReadingOrder(lines: ScriptLine[]): [number, ScriptLine][] {
  return [...lines.entries()].toSorted(([, a], [, b]) => dueSecond(a) - dueSecond(b));
}
