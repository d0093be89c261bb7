import { type State, defenderOf, tickOf } from '../sim/state';
import { type Route, costAt, STRAIGHT_COST } from '../sim/routes';
import { sumOf } from '../../lists';
import type { Battle } from '../sim/battle';
import type { Front } from './front';
import { groupsOf, type BattleGroup } from '../sim/group';
import { NEVER, TICKS_PER_SECOND } from '../time';

/**
 * Whether the attackers should gather at the rally point before they go on. The dead come back
 * one by one, and a trickle loses to any massed defence.
 */
export function shouldMuster(battle: Battle, groups: BattleGroup[], front: Front): boolean {
  const { state } = battle;
  const { tactics } = battle.arena.data;
  const { alliance } = groups[0]!;
  const reach = costAt(front.route, front.rally) + tactics.rallyDepth * STRAIGHT_COST;
  const size = sumOf(groups, (group) => group.size);
  const present = countWithin(state, groups, front.route, reach);
  const opposing = countWithin(state, groupsOf(battle, defenderOf(state)), front.route, reach);

  // An assault runs its course before the next is gathered, or the army would dither at the rally.
  if (tickOf(state) < state.assaultEndTick[alliance]!) return false;
  const began = state.musterTick[alliance]!;
  const waited = began === NEVER ? 0 : tickOf(state) - began;
  const odds = tactics.hopelessOddsPercent / 100;
  // It falls back when the odds are hopeless, and sets out early only when they are as much in its favour.
  const isOutnumbered = began === NEVER ? opposing > present * odds : opposing * odds > present;
  const isReady = present * 100 >= size * tactics.musterReadyPercent;
  const musters =
    isOutnumbered && !isReady && waited < tactics.longestMusterSeconds * TICKS_PER_SECOND;
  if (!musters && began !== NEVER)
    state.assaultEndTick[alliance] =
      tickOf(state) + tactics.longestMusterSeconds * TICKS_PER_SECOND;
  state.musterTick[alliance] = musters ? Math.min(began, tickOf(state)) : NEVER;
  return musters;
}

/** The living who are at most that far along the route from its goal. */
export function countWithin(
  state: State,
  groups: BattleGroup[],
  route: Route,
  cost: number,
): number {
  let count = 0;
  for (const { first, size } of groups) {
    for (let player = first; player < first + size; player++) {
      if (state.health[player]! > 0 && costAt(route, state.tile[player]!) <= cost) count++;
    }
  }
  return count;
}
