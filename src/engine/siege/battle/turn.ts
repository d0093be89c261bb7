import { distanceBetween, nearestTileOf, type Tile } from '../map/tiles';
import { Order } from '../orders';
import { NONE, type Fixture } from './arena';
import type { Battle } from './battle';
import { strikeFixture, strikePlayer } from './combat';
import { randomBelow } from './random';
import { enter, spawnOf } from './respawn';
import { costAt, JUMP, moveAt, obstacleAt, STRAIGHT_COST, UNREACHABLE, type Route } from './routes';
import { nearestEnemy } from './scan';
import { sees } from './sight';
import type { Leg, Squad } from './squad';
import { Activity, tickOf, WHEEL_TICKS } from './state';
import { ferryAlly, teleportSelf } from './teleporting';
import { makeRoom, NO_STEP, pressIn, stepAlong, stepTowards } from './walking';

/** Those with nothing to do, or no room to do it, sleep for this long and up to as long again. */
const NAP_TICKS = 8;
const PASSED = 0;

/** One player's decision and deed. Returns the ticks until that player's next. */
export function takeTurn(battle: Battle, player: number): number {
  const { state } = battle;
  const squad = battle.squads[battle.squadOf[player]!]!;
  if (state.health[player] === 0) return awaitWave(battle, player, squad);
  const { legs } = squad;
  if (legs.length === 0) return nap(battle, player, Activity.Resting);

  const leg = legs[legs.length === 1 ? 0 : player % legs.length]!;
  const isTeleporter = battle.isTeleporter[player] === 1;
  if (isTeleporter && ferryAlly(battle, player, squad, leg.walk)) return squad.strikeTicks;

  const tile = state.tile[player]!;
  const isHolder = leg.spot !== NONE && state.holder[leg.spot] === player;
  const target = chooseTarget(battle, player, squad, leg);
  if (target !== NONE && distanceBetween(tile, state.tile[target]!) <= squad.reach) {
    strikePlayer(battle, player, squad, target);
    state.activity[player] = isHolder ? Activity.Holding : Activity.Striking;
    return squad.strikeTicks;
  }
  if (isHolder) return nap(battle, player, Activity.Holding);

  const route = isTeleporter ? leg.jump : leg.walk;
  return (
    batter(battle, player, squad, leg, route) ||
    chase(battle, player, squad, leg, target) ||
    march(battle, player, squad, leg, route)
  );
}

function awaitWave(battle: Battle, player: number, squad: Squad): number {
  const wait = battle.state.respawnTick[player]! - tickOf(battle.state);
  if (wait > 0) return Math.min(wait, WHEEL_TICKS - 1);
  enter(battle, player, squad, spawnOf(battle, squad.alliance));
  return nap(battle, player, Activity.Resting);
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
function chooseTarget(battle: Battle, player: number, squad: Squad, leg: Leg): number {
  const { state } = battle;
  const kept = state.target[player]!;
  const range = Math.max(battle.arena.data.model.sight, squad.reach);
  let target = kept;
  if (squad.order === Order.Wait) {
    if (!isInSight(battle, player, kept, range)) target = NONE;
  } else if (leg.spot !== NONE && isRivalHolder(battle, player, squad, state.holder[leg.spot]!)) {
    target = state.holder[leg.spot]!;
  } else if (!isInSight(battle, player, kept, squad.reach)) {
    target = nearestEnemy(battle, state.tile[player]!, squad.alliance, range, false);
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

function isRivalHolder(battle: Battle, player: number, squad: Squad, holder: number): boolean {
  return (
    isInSight(battle, player, holder, squad.reach) && battle.allianceOf[holder] !== squad.alliance
  );
}

/** Strikes what the marker is on, what bars the way to it, or else a tower. */
function batter(battle: Battle, player: number, squad: Squad, leg: Leg, route: Route): number {
  if (!squad.attacking || squad.order === Order.Wait) return PASSED;
  const { arena, state } = battle;
  const tile = state.tile[player]!;
  const obstacle = obstacleAt(route, tile);
  const isWanted = obstacle !== NONE && (obstacle === leg.strike || !state.gateOpen[obstacle]);
  const fixture =
    isWanted && isInReach(battle, tile, squad, arena.fixtures[obstacle]!)
      ? arena.fixtures[obstacle]
      : towerInReach(battle, tile, squad);
  if (!fixture) return PASSED;
  strikeFixture(battle, squad, fixture);
  pressIn(battle, player, squad, nearestTileOf(fixture.face, tile));
  state.activity[player] = Activity.Striking;
  return squad.strikeTicks;
}

function isInReach({ sight }: Battle, tile: Tile, squad: Squad, { face }: Fixture): boolean {
  return sees(sight, tile, nearestTileOf(face, tile), squad.reach);
}

function towerInReach(battle: Battle, tile: Tile, squad: Squad): Fixture | undefined {
  for (const tower of battle.arena.towers) {
    if (battle.state.fixtureHealth[tower.index]! > 0 && isInReach(battle, tile, squad, tower))
      return tower;
  }
  return undefined;
}

function chase(battle: Battle, player: number, squad: Squad, leg: Leg, target: number): number {
  if (target === NONE) return PASSED;
  const goal = battle.state.tile[target]!;
  const leash = squad.restCost + battle.arena.data.model.defendLeash * STRAIGHT_COST;
  if (squad.order !== Order.Attack && costAt(leg.walk, goal) > leash) return PASSED;
  const ticks = stepTowards(battle, player, squad, goal);
  // Sight passes corners that a straight walk does not, so a chase that sticks gives way to the route.
  return ticks === NO_STEP ? PASSED : stepped(battle, player, ticks);
}

function march(battle: Battle, player: number, squad: Squad, leg: Leg, route: Route): number {
  const tile = battle.state.tile[player]!;
  if (costAt(route, tile) === UNREACHABLE) return nap(battle, player, Activity.Resting);
  if (hasArrived(battle, tile, squad, leg)) {
    makeRoom(battle, player, squad, leg.walk);
    return nap(battle, player, Activity.Resting);
  }
  const ticks = moveAt(route, tile) < JUMP ? stepAlong(battle, player, squad, route) : NO_STEP;
  const teleports = ticks === NO_STEP && battle.isTeleporter[player] === 1;
  if (teleports && teleportSelf(battle, player, squad, route))
    return stepped(battle, player, squad.strikeTicks);
  return stepped(battle, player, ticks);
}

function hasArrived(
  { state, arena, allianceOf }: Battle,
  tile: Tile,
  squad: Squad,
  leg: Leg,
): boolean {
  if (leg.strike !== NONE || costAt(leg.walk, tile) > squad.restCost) return false;
  if (leg.spot === NONE) return true;
  const holder = state.holder[leg.spot]!;
  const isOurs = holder !== NONE && allianceOf[holder] === squad.alliance;
  return isOurs || distanceBetween(tile, arena.spots[leg.spot]!) <= arena.data.siege.holdWithin;
}
