import { doze, PASSED, nap, spend } from './pace';
import { stride } from './strides';
import { mayBeNear } from './crowd';
import type { Battle } from './battle';
import type { BattleGroup } from './group';
import { type Destination, isBarredFrom, jumpRouteOf } from './destinations';
import type { Fighter } from './fighter';
import type { ArenaStructure } from './arena';
import { type Route, JUMP, UNREACHABLE, costAt, moveAt, obstacleAt } from './routes';
import { type Tile, nearestTileOf } from '../map/tiles';
import { Activity, NONE } from './state';
import { Order } from '../model/command';
import { ferryParty, teleportSelf } from './mechanics/teleport';
import { makeRoom, pressIn, stepAlong } from './walking';
import { isHeldBy, isOnSpot, mayHold } from './mechanics/crown';
import { sees } from './sight';
import { strikeEnemyStone } from './mechanics/life-stones';
import { strikeStructure } from './mechanics/combat';

/** Gets on with the order: walks, jumps, batters or rests. PASSED if the way is blocked. */
export function carryOn(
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
    (fighter.teleports && ferryParty(battle, player, group, destination)) ||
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
    return doze(battle, player, group, Activity.Resting);
  }
  if (moveAt(route, tile) >= JUMP) {
    return (
      (fighter.teleports && teleportSelf(battle, player, group, route)) ||
      nap(state, player, Activity.AwaitingLift)
    );
  }
  const ticks =
    stride(battle, player, fighter, group, route, destination.leashCost) ||
    stepAlong(battle, player, group, route);
  // A wizard blinks out of a jam, but not ahead of the line into the enemy.
  if (ticks !== PASSED || !fighter.teleports || mayBeNear(battle.crowd, tile, group.foesOnTheMarch))
    return ticks;
  return teleportSelf(battle, player, group, route);
}

function isAtRest(
  battle: Battle,
  player: number,
  group: BattleGroup,
  { strike, spot, walk, restCost }: Destination,
): boolean {
  if (strike !== NONE || costAt(walk, battle.state.tile[player]!) > restCost) return false;
  if (spot === NONE || !mayHold(battle, player, spot)) return true;
  return isHeldBy(battle, spot, group.alliance) || isOnSpot(battle, player, spot);
}
