import type { Battle } from './battle';
import type { BattleGroup } from './group';
import type { Destination } from './destinations';
import type { Fighter } from './fighter';
import { NONE, tickOf } from './state';
import { Order } from '../model/command';
import { nearestEnemy } from './scan';
import { randomBelow } from './random';
import { sees } from './sight';

export function isInSight(
  { state, sight }: Battle,
  player: number,
  other: number,
  range: number,
): boolean {
  return (
    other !== NONE &&
    state.health[other]! > 0 &&
    sees(sight, state.tile[player]!, state.tile[other]!, range)
  );
}

/** Whom to go for, when the last target is out of reach. Under Wait, only whoever struck first. */
export function chooseTarget(
  battle: Battle,
  player: number,
  fighter: Fighter,
  group: BattleGroup,
  destination: Destination,
  foes: number,
): number {
  const { state } = battle;
  const last = state.target[player]!;
  const range = Math.max(battle.arena.data.model.sight, fighter.reach);
  if (destination.order === Order.Wait) return isInSight(battle, player, last, range) ? last : NONE;

  if (last === NONE && tickOf(state) < state.lookTick[player]!) return NONE;
  const nearest = nearestEnemy(battle, state.tile[player]!, foes, range, false);
  if (nearest === NONE) {
    state.lookTick[player] = tickOf(state) + group.habits.reactionTicks;
    return NONE;
  }
  const party = battle.partyFirst[player]!;
  if (!isInSight(battle, player, state.called[party]!, range)) state.called[party] = nearest;
  return followsCall(battle, player, fighter, group) ? state.called[party]! : nearest;
}

/** Whether the player turns on the party's called target this time. */
export function followsCall(
  battle: Battle,
  player: number,
  { reach }: Fighter,
  { habits }: BattleGroup,
): boolean {
  const called = battle.state.called[battle.partyFirst[player]!]!;
  return (
    isInSight(battle, player, called, reach) && randomBelow(battle.state, 100) < habits.focusPercent
  );
}
