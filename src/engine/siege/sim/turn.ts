import { doze, PASSED, nap, spend } from './pace';
import { carryOn } from './marching';
import { randomBelow } from './random';
import { mayBeNear, enemiesOf } from './crowd';
import type { Battle } from './battle';
import type { BattleGroup } from './group';
import type { Destination } from './destinations';
import type { Fighter } from './fighter';
import { costAt } from './routes';
import { distanceBetween } from '../map/tiles';
import { Activity, NONE } from './state';
import { Errand, errandDestination } from './mechanics/errands';
import { Order } from '../model/command';
import { awaitRespawn } from './mechanics/respawn';
import { chooseTarget, isInSight } from './targets';
import { doChores } from './chores';
import { widenBreach } from './mechanics/breaching';
import { healParty } from './mechanics/buffs';
import { stepAlong, stepTowards } from './walking';
import { isHeldBy, isOnSpot, mayHold } from './mechanics/crown';
import { pushHolder } from './mechanics/pushes';
import { runErrand } from './mechanics';
import { strikePlayer } from './mechanics/combat';

/** One player's decision and deed. Returns the ticks until that player's next. */
export function takeTurn(battle: Battle, player: number, tick: number): number {
  const { state } = battle;
  if (state.health[player] === 0)
    return awaitRespawn(battle, player) || nap(state, player, Activity.Resting);
  const group = battle.groups[battle.groupOf[player]!]!;
  const fighter = battle.fighters[player]!;
  const { destinations } = group;
  if (destinations.length === 0) return nap(state, player, Activity.Resting);

  const errand = state.errand[player]!;
  const destination =
    errand === Errand.None
      ? destinations[destinations.length === 1 ? 0 : state.spotOf[player]!]!
      : errandDestination(battle, group.alliance, errand);
  // Each deed returns PASSED, which is 0, to leave the turn to the next.
  return (
    (tick >= state.choreTick[player]! && doChores(battle, player, fighter, group, destination)) ||
    (errand !== Errand.None && runErrand(battle, player, errand, destination)) ||
    (destination.spot !== NONE && contestSpot(battle, player, fighter, group, destination)) ||
    (fighter.heal > 0 && healParty(battle, player, fighter)) ||
    fightOrCarryOn(battle, player, fighter, group, destination) ||
    widenBreach(battle, player, fighter, group, destination) ||
    doze(battle, player, group, Activity.HeldUp)
  );
}

/** Those still on the march, or at a gate, give only some of their turns to the enemy, and chase nobody. */
function fightOrCarryOn(
  battle: Battle,
  player: number,
  fighter: Fighter,
  group: BattleGroup,
  destination: Destination,
): number {
  const { state } = battle;
  const tile = state.tile[player]!;
  const isFar = costAt(destination.walk, tile) > destination.leashCost;
  const foes = isFar ? group.foesOnTheMarch : enemiesOf(group.alliance);
  if (state.target[player] === NONE && !mayBeNear(battle.crowd, tile, foes))
    return carryOn(battle, player, fighter, group, destination);

  const isBusy = (isFar || destination.strike !== NONE) && destination.order !== Order.Wait;
  const pressesOn = isBusy && randomBelow(state, 100) >= battle.arena.data.model.busyFightPercent;
  return (
    (pressesOn && carryOn(battle, player, fighter, group, destination)) ||
    fight(battle, player, fighter, group, destination, foes) ||
    (!isBusy && chase(battle, player, group, destination)) ||
    (pressesOn ? PASSED : carryOn(battle, player, fighter, group, destination))
  );
}

/** Near a switch or the crown that is not ours, getting onto it and shoving its holder off come first. */
function contestSpot(
  battle: Battle,
  player: number,
  fighter: Fighter,
  group: BattleGroup,
  { spot, walk, leashCost }: Destination,
): number {
  const { state } = battle;
  if (costAt(walk, state.tile[player]!) > leashCost) return PASSED;
  const holder = state.holder[spot]!;
  const isOurs = isHeldBy(battle, spot, group.alliance);
  if (isOurs && holder !== player) return PASSED;
  if (!isOurs && fighter.push !== 'none' && isInSight(battle, player, holder, fighter.reach))
    return pushHolder(battle, player, fighter, holder);
  if (isOnSpot(battle, player, spot) || !mayHold(battle, player, spot)) return PASSED;
  return stepAlong(battle, player, group, walk);
}

function fight(
  battle: Battle,
  player: number,
  fighter: Fighter,
  group: BattleGroup,
  destination: Destination,
  foes: number,
): number {
  const { state } = battle;
  let target = state.target[player]!;
  if (!isInSight(battle, player, target, fighter.reach)) {
    target = chooseTarget(battle, player, fighter, group, destination, foes);
    state.target[player] = target;
    if (
      target === NONE ||
      distanceBetween(state.tile[player]!, state.tile[target]!) > fighter.reach
    )
      return PASSED;
  }
  strikePlayer(battle, player, fighter, target);
  return spend(state, player, Activity.Striking, fighter.strikeTime);
}

/** Sight passes corners that a straight walk does not, so a chase that sticks gives way to the route. */
function chase(
  battle: Battle,
  player: number,
  group: BattleGroup,
  { order, walk, leashCost, spot }: Destination,
): number {
  const target = battle.state.target[player]!;
  if (target === NONE || (spot !== NONE && battle.state.holder[spot] === player)) return PASSED;
  const goal = battle.state.tile[target]!;
  if (order !== Order.Attack && costAt(walk, goal) > leashCost) return PASSED;
  return stepTowards(battle, player, group, goal);
}
