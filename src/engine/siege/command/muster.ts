import { sumOf } from '../../lists';
import type { Battle, Front } from '../battle/battle';
import { defenderOf } from '../battle/fixtures';
import { costAt, STRAIGHT_COST } from '../battle/routes';
import type { Squad } from '../battle/squad';
import { tickOf } from '../battle/state';
import { NEVER, TICKS_PER_SECOND } from '../time';
import { squadsOf } from './markers';

/** Those within this many tiles behind the rally point have gathered. */
const RALLY_DEPTH = 16 * STRAIGHT_COST;
const READY_SHARE = 0.85;
const LONGEST_MUSTER = 150 * TICKS_PER_SECOND;
/** An assault is spent when the defenders in its way outnumber it by this much. */
const HOPELESS_ODDS = 2;

/**
 * Whether the attackers should gather at the rally point before they go on. The dead come back in
 * waves and at different paces, and a trickle loses to any massed defence.
 */
export function shouldMuster(battle: Battle, squads: Squad[], front: Front): boolean {
  const { state } = battle;
  const { alliance } = squads[0]!;
  const reach = costAt(front.route, front.rally) + RALLY_DEPTH;
  const size = sumOf(squads, ({ group }) => group.size);
  const present = countWithin(battle, squads, front, reach);
  const opposing = countWithin(battle, squadsOf(battle, defenderOf(state)), front, reach);

  const began = state.musterTick[alliance]!;
  const waited = began === NEVER ? 0 : tickOf(state) - began;
  const isOutnumbered =
    began === NEVER ? opposing > present * HOPELESS_ODDS : opposing * HOPELESS_ODDS > present;
  const musters = isOutnumbered && present < size * READY_SHARE && waited < LONGEST_MUSTER;
  state.musterTick[alliance] = musters ? Math.min(began, tickOf(state)) : NEVER;
  return musters;
}

function countWithin({ state }: Battle, squads: Squad[], { route }: Front, cost: number): number {
  let count = 0;
  for (const { first, group } of squads) {
    for (let player = first; player < first + group.size; player++) {
      if (state.health[player]! > 0 && costAt(route, state.tile[player]!) <= cost) count++;
    }
  }
  return count;
}
