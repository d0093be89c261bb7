import type { Battlefield } from '../map/battlefield';
import { triggerPartsOf, type Trigger } from '../model/trigger';
import { formatClock } from '../time';
import { triggerWords } from './orders';

/** "Gate 5 falls · 2:10", with the second at which that comes in a battle of which so much is known. */
export function startWords(
  field: Battlefield,
  when: Trigger,
  start: number,
  { known, seconds }: { known: number; seconds: number },
): string {
  const { short } = triggerWords(field, when);
  if (start >= seconds) return known < seconds ? short : `${short} · never in this battle`;
  return start === triggerPartsOf(when).second ? short : `${short} · ${formatClock(start)}`;
}
