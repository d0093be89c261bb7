import type { Plan } from '../../engine/city/plan';
import { USUAL_SEED } from '../../engine/defence/rate';
import { MOST_ATTACKERS } from '../../engine/defence/rating';
import { standardSiege } from '../../engine/defence/standard-siege';
import type { Scenario } from '../../engine/siege/scenario';
import { withSuffix } from '../documents/config';
import { fetchGameData } from './game-data';

/** Without the player's own progress and drawing, which have no place in a scenario that may be shared. */
export function cityMap(plan: Plan, terrain?: string): Scenario['map'] {
  return {
    kind: 'city',
    plan: { ...plan, progress: undefined, drawing: undefined, madeUnder: undefined },
    terrain,
  };
}

/** The siege by which the plan is rated. Left out, the attackers are half as many again as the garrison. */
export async function siegeOf(plan: Plan, attackers?: number): Promise<Scenario> {
  const data = await fetchGameData();
  const { garrison } = data.model.standardSiege;
  const siege = standardSiege(data, plan, {
    attackers: Math.min(attackers || Math.round(1.5 * garrison), MOST_ATTACKERS),
    seed: USUAL_SEED,
  });
  const [own] = siege.alliances;
  const alliances = siege.alliances.with(0, {
    ...own!,
    name: plan.guild?.name.trim() || own!.name,
  });
  return withSuffix({ ...siege, map: cityMap(plan), alliances }, 'besieged');
}
