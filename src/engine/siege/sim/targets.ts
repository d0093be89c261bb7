import type { Battle } from './battle';
import type { BattleGroup } from './group';
import type { Destination } from './destinations';
import type { Fighter } from './fighter';
import { NONE, defenderOf, tickOf } from './state';
import { Order } from '../model/command';
import { costAt } from './routes';
import { enemiesOf, mayBeNear, only } from './crowd';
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
): number {
  const { state } = battle;
  const last = state.target[player]!;
  const range = Math.max(battle.arena.data.model.sight, fighter.reach);
  if (destination.order === Order.Wait) return isInSight(battle, player, last, range) ? last : NONE;

  const tile = state.tile[player]!;
  let enemies = enemiesOf(group.alliance);
  if (!mayBeNear(battle.crowd, tile, enemies)) return NONE;
  if (last === NONE && tickOf(state) < state.lookTick[player]!) return NONE;
  // Rival attackers share a respawn area. If they fought on the march, none would reach the castle.
  if (group.attacking && costAt(destination.walk, tile) > destination.leashCost)
    enemies = only(defenderOf(state));

  const nearest = nearestEnemy(battle, tile, enemies, range, false);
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
