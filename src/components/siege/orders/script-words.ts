import { describeMoment } from '../../../engine/siege/wording/briefing';
import type { SiegeView } from '../../../engine/siege/model/view';
import { fallOf, isTarget } from '../../../engine/siege/landmarks';
import { findStructure, type Battlefield } from '../../../engine/siege/map/battlefield';
import { describeOrder } from '../../../engine/siege/wording/narration';
import type { ScriptLine } from '../../../engine/siege/scenario';
import { KIND_THAT_FELL } from '../../../engine/siege/script-lines';
import { capitalised } from '../../../engine/words';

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
