import { fallOf, isTarget } from '../landmarks';
import type { Battlefield } from '../map/battlefield';
import type { Structure } from '../model/structure';
import { triggerKey, type Trigger } from '../model/trigger';
import type { Scenario } from '../scenario';
import { NEVER } from '../time';
import { settingOf } from '../upgrades';
import type { PastMoments } from './starts';

/**
 * The gates and statues that are down as a phase begins at `start` of the simulated battle.
 * For a phase that the battle does not reach, the plan tells: `awaited` holds the triggers so far.
 */
export function fallenAt(
  field: Battlefield,
  { structures }: Pick<Scenario, 'structures'>,
  { start, awaited }: { start: number; awaited: Trigger[] },
  events: PastMoments['alliances'][number]['events'] = {},
): Structure[] {
  return field.structures.filter(isTarget).filter((target) => {
    if (settingOf(structures, target.kind, target.id).destroyed) return true;
    const key = triggerKey(fallOf(target));
    return start < NEVER
      ? (events[key] ?? NEVER) <= start
      : awaited.some((when) => triggerKey(when) === key);
  });
}
