import { isAttacking, Side } from '../sides';
import { distanceBetween, nearestTileOf, nearestTileWhere, type Tile } from '../map/tiles';
import { Order } from '../model/command';
import { Leader, NONE } from './state';
import type { Arena, ArenaStructure } from './arena';
import type { Battle } from './battle';
import { routeFor } from './route-cache';
import type { BattleGroup } from './group';
import type { Route } from './routes';

/** Where a marker sends players. */
export interface Destination {
  walk: Route;
  /** The teleporters' route. */
  jump: Route;
  /** The structure to strike, or NONE. */
  strike: number;
  /** The switch or crown to hold, as a place in the arena's spots, or NONE. */
  spot: number;
}

/** "On or beside". */
const BESIDE = 1;

/** Reads the group's marker again, after it has moved, a structure has fallen or the sides have swapped. */
export function refreshGroup(battle: Battle, group: BattleGroup): void {
  const { state, arena } = battle;
  group.order = state.order[group.index]!;
  group.attacking = isAttacking(state.side[group.alliance]!);
  const markers = state.split[group.index] ? arena.spots : [state.marker[group.index]!];
  const isIdle = group.size === 0 || state.leader[group.index] === Leader.Nobody;
  group.destinations = isIdle ? [] : markers.map((marker) => destinationAt(battle, group, marker));
}

export function refreshGroups(battle: Battle): void {
  for (const group of battle.groups) refreshGroup(battle, group);
}

function destinationAt(battle: Battle, group: BattleGroup, marker: Tile): Destination {
  const { arena, state } = battle;
  const isActive = group.order !== Order.Wait;
  const spot = isActive ? spotBeside(arena, marker) : NONE;
  const strike =
    isActive && group.attacking && spot === NONE ? structureToStrike(battle, group, marker) : NONE;
  const goal = arena.spots[spot] ?? standingRoomNear(battle, marker);
  const breaks = state.side[group.alliance] !== Side.Defence;
  const walk = routeFor(arena, state.structureHealth, { goal, strike, breaks, jumps: false });
  const jumps = group.teleporterPercent > 0;
  const jump = jumps
    ? routeFor(arena, state.structureHealth, { goal, strike, breaks, jumps })
    : walk;
  return { walk, jump, strike, spot };
}

function spotBeside({ spots }: Arena, marker: Tile): number {
  return spots.findIndex((spot) => distanceBetween(spot, marker) <= BESIDE);
}

/** A statue is struck under Attack or Defend, a gate under Attack; other buildings only if marked squarely. */
function structureToStrike({ arena, state }: Battle, { order }: BattleGroup, marker: Tile): number {
  const stands = ({ index }: ArenaStructure): boolean => state.structureHealth[index]! > 0;
  const isBeside = (structure: ArenaStructure): boolean =>
    stands(structure) && distanceBetween(nearestTileOf(structure.face, marker), marker) <= BESIDE;
  const under = arena.structures[arena.structureAt[marker]!];
  if (order === Order.Attack && under && stands(under)) return under.index;
  const candidates = order === Order.Attack ? [...arena.statues, ...arena.gates] : arena.statues;
  return candidates.find(isBeside)?.index ?? NONE;
}

/** A marker may lie in a wall, on a roof or on a warp. One on a gate stays there, to be neared from either side. */
function standingRoomNear({ arena, state }: Battle, marker: Tile): Tile {
  return nearestTileWhere(marker, (tile) => {
    const structure = arena.structures[arena.structureAt[tile]!];
    const isBuiltOn = structure && !structure.isGate && state.structureHealth[structure.index]! > 0;
    return arena.walkable[tile] === 1 && arena.warpAt[tile] === NONE && !isBuiltOn;
  });
}
