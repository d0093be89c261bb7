import { mayBeNear, enemiesOf } from './crowd';
import type { Battle } from './battle';
import type { BattleGroup } from './group';
import { type Destination, isBarredFrom, jumpRouteOf } from './destinations';
import type { Fighter } from './fighter';
import type { ArenaStructure } from './arena';
import { type Route, JUMP, UNREACHABLE, costAt, moveAt, obstacleAt } from './routes';
import { type Tile, distanceBetween, nearestTileOf } from '../map/tiles';
import { Activity, NONE } from './state';
import { Errand, errandDestination } from './mechanics/errands';
import { Order } from '../model/command';
import { PASSED, nap, spend } from './pace';
import { awaitRespawn } from './mechanics/respawn';
import { chooseTarget, isInSight } from './targets';
import { doChores } from './chores';
import { ferryParty, teleportSelf } from './mechanics/teleport';
import { healParty } from './mechanics/buffs';
import { makeRoom, pressIn, stepAlong, stepTowards } from './walking';
import { mayHold } from './mechanics/crown';
import { pushHolder } from './mechanics/pushes';
import { runErrand } from './mechanics';
import { sees } from './sight';
import { strikeEnemyStone } from './mechanics/life-stones';
import { strikePlayer, strikeStructure } from './mechanics/combat';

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
    fight(battle, player, fighter, group, destination) ||
    advance(battle, player, fighter, group, destination)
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
  const { state, arena, allianceOf } = battle;
  const tile = state.tile[player]!;
  if (costAt(walk, tile) > leashCost) return PASSED;
  const holder = state.holder[spot]!;
  const isOurs = holder !== NONE && allianceOf[holder] === group.alliance;
  if (isOurs && holder !== player) return PASSED;
  if (!isOurs && fighter.push !== 'none' && isInSight(battle, player, holder, fighter.reach))
    return pushHolder(battle, player, fighter, holder);
  const isOnIt = distanceBetween(tile, arena.spots[spot]!) <= arena.data.siege.holdWithin;
  return isOnIt || !mayHold(battle, player, spot) ? PASSED : stepAlong(battle, player, group, walk);
}

function fight(
  battle: Battle,
  player: number,
  fighter: Fighter,
  group: BattleGroup,
  destination: Destination,
): number {
  const { state } = battle;
  let target = state.target[player]!;
  if (!isInSight(battle, player, target, fighter.reach)) {
    target = chooseTarget(battle, player, fighter, group, destination);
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

/** With nobody in reach. */
function advance(
  battle: Battle,
  player: number,
  fighter: Fighter,
  group: BattleGroup,
  destination: Destination,
): number {
  const { state } = battle;
  if (destination.spot !== NONE && state.holder[destination.spot] === player)
    return nap(state, player, Activity.Holding);
  const goesOver =
    (fighter.teleports || state.escorted[player] === 1) &&
    isBarredFrom(destination, state.tile[player]!);
  const route = goesOver ? jumpRouteOf(battle, destination) : destination.walk;
  return (
    (destination.order !== Order.Wait &&
      (batter(battle, player, fighter, group, route) ||
        strikeEnemyStone(battle, player, fighter, group.alliance))) ||
    chase(battle, player, group, destination) ||
    (fighter.teleports &&
      destination.jump !== undefined &&
      ferryParty(battle, player, group, destination.jump)) ||
    march(battle, player, fighter, group, destination, route)
  );
}

/** Strikes what the marker is on, what bars the way to it, or else a tower. */
function batter(
  battle: Battle,
  player: number,
  fighter: Fighter,
  group: BattleGroup,
  route: Route,
): number {
  if (!group.attacking) return PASSED;
  const { arena, state } = battle;
  const tile = state.tile[player]!;
  const obstacle = obstacleAt(route, tile);
  const structure =
    obstacle !== NONE &&
    !state.gateOpen[obstacle] &&
    isInReach(battle, tile, fighter.reach, arena.structures[obstacle]!)
      ? arena.structures[obstacle]
      : towerInReach(battle, tile, fighter.reach);
  if (!structure) return PASSED;
  strikeStructure(battle, player, fighter, structure);
  pressIn(battle, player, group, nearestTileOf(structure.face, tile));
  return spend(state, player, Activity.Striking, fighter.strikeTime);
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
  const { towers } = battle.arena;
  for (let i = 0; i < towers.length; i++) {
    const tower = towers[i]!;
    if (battle.state.structureHealth[tower.index]! > 0 && isInReach(battle, tile, reach, tower))
      return tower;
  }
  return undefined;
}

/** Sight passes corners that a straight walk does not, so a chase that sticks gives way to the route. */
function chase(
  battle: Battle,
  player: number,
  group: BattleGroup,
  { order, walk, leashCost }: Destination,
): number {
  const target = battle.state.target[player]!;
  if (target === NONE) return PASSED;
  const goal = battle.state.tile[target]!;
  if (order !== Order.Attack && costAt(walk, goal) > leashCost) return PASSED;
  return stepTowards(battle, player, group, goal);
}

function march(
  battle: Battle,
  player: number,
  fighter: Fighter,
  group: BattleGroup,
  destination: Destination,
  route: Route,
): number {
  const { state } = battle;
  const tile = state.tile[player]!;
  if (costAt(route, tile) === UNREACHABLE) return nap(state, player, Activity.Resting);
  if (isAtRest(battle, player, group, destination)) {
    makeRoom(battle, player, group, destination);
    return nap(state, player, Activity.Resting);
  }
  if (moveAt(route, tile) >= JUMP) {
    return (
      (fighter.teleports && teleportSelf(battle, player, group, route)) ||
      nap(state, player, Activity.AwaitingLift)
    );
  }
  return (
    stepAlong(battle, player, group, route) ||
    // A wizard blinks out of a jam, but not ahead of the line into the enemy.
    (fighter.teleports &&
      !mayBeNear(battle.crowd, tile, enemiesOf(group.alliance)) &&
      teleportSelf(battle, player, group, route)) ||
    nap(state, player, Activity.HeldUp)
  );
}

function isAtRest(
  battle: Battle,
  player: number,
  group: BattleGroup,
  { strike, spot, walk, restCost }: Destination,
): boolean {
  const { state, arena, allianceOf } = battle;
  const tile = state.tile[player]!;
  if (strike !== NONE || costAt(walk, tile) > restCost) return false;
  if (spot === NONE || !mayHold(battle, player, spot)) return true;
  const holder = state.holder[spot]!;
  const isOurs = holder !== NONE && allianceOf[holder] === group.alliance;
  return isOurs || distanceBetween(tile, arena.spots[spot]!) <= arena.data.siege.holdWithin;
}
