import { pointOf } from '../../map/tiles';
import type { ErrandView } from '../../model/view';
import type { Battle } from '../battle';
import { Errand } from './errands';

/** The catapults that are being worked and the stones that are on their way, as the orders for them. */
export function errandsView({ state, groups, groupOf }: Battle): ErrandView[] {
  const errands: ErrandView[] = [];
  for (let player = 0; player < groupOf.length; player++) {
    const errand = state.errand[player]!;
    if (errand < Errand.Stone) continue;
    const { alliance, number: group } = groups[groupOf[player]!]!;
    const aim = { catapult: errand - Errand.Catapult + 1, zone: state.zone[player]! + 1 };
    errands.push({
      alliance,
      command:
        errand === Errand.Stone
          ? { action: 'life-stone', group, ...pointOf(state.stoneGoal[alliance]!) }
          : { action: 'catapult', group, ...aim },
    });
  }
  return errands;
}
