import { distanceBetween, nearestTileOf, type Tile } from '../map/tiles';
import { Order } from '../model/command';
import { Activity, NONE } from './state';
import type { ArenaStructure } from './arena';
import type { Battle } from './battle';
import { strikePlayer, strikeStructure } from './mechanics/combat';
import { randomBelow } from './random';
import { costAt, JUMP, moveAt, obstacleAt, STRAIGHT_COST, UNREACHABLE, type Route } from './routes';
import { nearestEnemy } from './scan';
import { sees } from './sight';
import type { Destination } from './destinations';
import type { BattleGroup } from './group';
import { ferryAlly, teleportSelf } from './mechanics/teleport';
import { makeRoom, NO_STEP, pressIn, stepAlong, stepTowards } from './walking';
import { awaitRespawn } from './mechanics/respawn';

/** Those with nothing to do, or no room to do it, sleep for this long and up to as long again. */
const NAP_TICKS = 8;
const PASSED = 0;

/** One player's decision and deed. Returns the ticks until that player's next. */
export function takeTurn(battle: Battle, player: number): number {
  const { state } = battle;
  const group = battle.groups[battle.groupOf[player]!]!;
  if (state.health[player] === 0)
    return awaitRespawn(battle, player) || nap(battle, player, Activity.Resting);
  const { destinations } = group;
  if (destinations.length === 0) return nap(battle, player, Activity.Resting);

  const destination = destinations[destinations.length === 1 ? 0 : player % destinations.length]!;
  const { teleports, reach, strikeTicks } = battle.fighters[player]!;
  if (teleports && ferryAlly(battle, player, group, destination.walk)) return strikeTicks;

  const tile = state.tile[player]!;
  const isHolder = destination.spot !== NONE && state.holder[destination.spot] === player;
  const target = chooseTarget(battle, player, group, destination);
  if (target !== NONE && distanceBetween(tile, state.tile[target]!) <= reach) {
    strikePlayer(battle, player, group, target);
    state.activity[player] = isHolder ? Activity.Holding : Activity.Striking;
    return strikeTicks;
  }
  if (isHolder) return nap(battle, player, Activity.Holding);

  const route = teleports ? destination.jump : destination.walk;
  return (
    batter(battle, player, group, destination, route) ||
    chase(battle, player, group, destination, target) ||
    march(battle, player, group, destination, route)
  );
}

function nap({ state }: Battle, player: number, activity: number): number {
  state.activity[player] = activity;
  return NAP_TICKS + randomBelow(state, NAP_TICKS);
}

function stepped(battle: Battle, player: number, ticks: number): number {
  if (ticks === NO_STEP) return nap(battle, player, Activity.HeldUp);
  battle.state.activity[player] = Activity.Walking;
  return ticks;
}

/** Keeps a target while it is in reach. Under Wait, the only target is whoever struck first. */
function chooseTarget(
  battle: Battle,
  player: number,
  group: BattleGroup,
  destination: Destination,
): number {
  const { state } = battle;
  const kept = state.target[player]!;
  const { reach } = battle.fighters[player]!;
  const range = Math.max(battle.arena.data.model.sight, reach);
  let target = kept;
  if (group.order === Order.Wait) {
    if (!isInSight(battle, player, kept, range)) target = NONE;
  } else if (
    destination.spot !== NONE &&
    isRivalHolder(battle, player, group, state.holder[destination.spot]!)
  ) {
    target = state.holder[destination.spot]!;
  } else if (!isInSight(battle, player, kept, reach)) {
    target = nearestEnemy(battle, state.tile[player]!, group.alliance, range, false);
  }
  state.target[player] = target;
  return target;
}

function isInSight(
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

function isRivalHolder(
  battle: Battle,
  player: number,
  group: BattleGroup,
  holder: number,
): boolean {
  return (
    isInSight(battle, player, holder, battle.fighters[player]!.reach) &&
    battle.allianceOf[holder] !== group.alliance
  );
}

/** Strikes what the marker is on, what bars the way to it, or else a tower. */
function batter(
  battle: Battle,
  player: number,
  group: BattleGroup,
  destination: Destination,
  route: Route,
): number {
  if (!group.attacking || group.order === Order.Wait) return PASSED;
  const { arena, state } = battle;
  const tile = state.tile[player]!;
  const { reach, strikeTicks } = battle.fighters[player]!;
  const obstacle = obstacleAt(route, tile);
  const isWanted =
    obstacle !== NONE && (obstacle === destination.strike || !state.gateOpen[obstacle]);
  const structure =
    isWanted && isInReach(battle, tile, reach, arena.structures[obstacle]!)
      ? arena.structures[obstacle]
      : towerInReach(battle, tile, reach);
  if (!structure) return PASSED;
  strikeStructure(battle, player, structure);
  pressIn(battle, player, group, nearestTileOf(structure.face, tile));
  state.activity[player] = Activity.Striking;
  return strikeTicks;
}

function isInReach(
  { sight }: Battle,
  tile: Tile,
  reach: number,
  { face }: ArenaStructure,
): boolean {
  return sees(sight, tile, nearestTileOf(face, tile), reach);
}

function towerInReach(battle: Battle, tile: Tile, reach: number): ArenaStructure | undefined {
  for (const tower of battle.arena.towers) {
    if (battle.state.structureHealth[tower.index]! > 0 && isInReach(battle, tile, reach, tower))
      return tower;
  }
  return undefined;
}

function chase(
  battle: Battle,
  player: number,
  group: BattleGroup,
  destination: Destination,
  target: number,
): number {
  if (target === NONE) return PASSED;
  const goal = battle.state.tile[target]!;
  const leash = group.restCost + battle.arena.data.model.defendLeash * STRAIGHT_COST;
  if (group.order !== Order.Attack && costAt(destination.walk, goal) > leash) return PASSED;
  const ticks = stepTowards(battle, player, group, goal);
  // Sight passes corners that a straight walk does not, so a chase that sticks gives way to the route.
  return ticks === NO_STEP ? PASSED : stepped(battle, player, ticks);
}

function march(
  battle: Battle,
  player: number,
  group: BattleGroup,
  destination: Destination,
  route: Route,
): number {
  const tile = battle.state.tile[player]!;
  if (costAt(route, tile) === UNREACHABLE) return nap(battle, player, Activity.Resting);
  if (hasArrived(battle, tile, group, destination)) {
    makeRoom(battle, player, group, destination.walk);
    return nap(battle, player, Activity.Resting);
  }
  const ticks = moveAt(route, tile) < JUMP ? stepAlong(battle, player, group, route) : NO_STEP;
  const { teleports, strikeTicks } = battle.fighters[player]!;
  if (ticks === NO_STEP && teleports && teleportSelf(battle, player, group, route))
    return stepped(battle, player, strikeTicks);
  return stepped(battle, player, ticks);
}

function hasArrived(
  { state, arena, allianceOf }: Battle,
  tile: Tile,
  group: BattleGroup,
  destination: Destination,
): boolean {
  if (destination.strike !== NONE || costAt(destination.walk, tile) > group.restCost) return false;
  if (destination.spot === NONE) return true;
  const holder = state.holder[destination.spot]!;
  const isOurs = holder !== NONE && allianceOf[holder] === group.alliance;
  return (
    isOurs || distanceBetween(tile, arena.spots[destination.spot]!) <= arena.data.siege.holdWithin
  );
}
