import { sumOf } from '../../lists';
import type { Battle, Front } from '../battle/battle';
import { costAt, STRAIGHT_COST } from '../battle/routes';
import type { Squad } from '../battle/squad';
import { defenderOf, tickOf } from '../battle/state';
import { NEVER, TICKS_PER_SECOND } from '../time';
import { squadsOf } from './markers';

/**
 * Whether the attackers should gather at the rally point before they go on. The dead come back in
 * waves and at different paces, and a trickle loses to any massed defence.
 */
export function shouldMuster(battle: Battle, squads: Squad[], front: Front): boolean {
  const { state } = battle;
  const { tactics } = battle.arena.data;
  const { alliance } = squads[0]!;
  const reach = costAt(front.route, front.rally) + tactics.rallyDepth * STRAIGHT_COST;
  const size = sumOf(squads, ({ group }) => group.size);
  const present = countWithin(battle, squads, front, reach);
  const opposing = countWithin(battle, squadsOf(battle, defenderOf(state)), front, reach);

  const began = state.musterTick[alliance]!;
  const waited = began === NEVER ? 0 : tickOf(state) - began;
  const odds = tactics.hopelessOddsPercent / 100;
  // It falls back when the odds are hopeless, and sets out early only when they are as much in its favour.
  const isOutnumbered = began === NEVER ? opposing > present * odds : opposing * odds > present;
  const isReady = present * 100 >= size * tactics.musterReadyPercent;
  const musters =
    isOutnumbered && !isReady && waited < tactics.longestMusterSeconds * TICKS_PER_SECOND;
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
