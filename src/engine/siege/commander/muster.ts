import { sumOf } from '../../lists';
import type { Battle } from '../sim/battle';
import type { Front } from './front';
import { costAt, STRAIGHT_COST } from '../sim/routes';
import { groupsOf, type BattleGroup } from '../sim/group';
import { defenderOf, tickOf } from '../sim/state';
import { NEVER, TICKS_PER_SECOND } from '../time';

/**
 * Whether the attackers should gather at the rally point before they go on. The dead come back in
 * waves and at different paces, and a trickle loses to any massed defence.
 */
export function shouldMuster(battle: Battle, groups: BattleGroup[], front: Front): boolean {
  const { state } = battle;
  const { tactics } = battle.arena.data;
  const { alliance } = groups[0]!;
  const reach = costAt(front.route, front.rally) + tactics.rallyDepth * STRAIGHT_COST;
  const size = sumOf(groups, (group) => group.size);
  const present = countWithin(battle, groups, front, reach);
  const opposing = countWithin(battle, groupsOf(battle, defenderOf(state)), front, reach);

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

function countWithin(
  { state }: Battle,
  groups: BattleGroup[],
  { route }: Front,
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
