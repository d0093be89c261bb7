import {
  costAt,
  UNREACHABLE,
  type RouteQuestion,
  STRAIGHT_COST,
  obstacleAt,
  type Route,
} from './routes';
import { only, enemiesOf } from './crowd';
import { defenderOf, type State, Leader, NONE } from './state';
import { isAttacking, Side } from '../sides';
import { distanceBetween, nearestTileOf, nearestTileWhere, type Tile } from '../map/tiles';
import { Order } from '../model/command';
import type { Arena, ArenaStructure } from './arena';
import type { Battle } from './battle';
import { routeFor } from './route-cache';
import type { BattleGroup } from './group';

/** Where a marker or an errand sends players, and what they do on the way. */
export interface Destination {
  readonly order: number;
  readonly question: RouteQuestion;
  readonly walk: Route;
  /** The teleporters' route, once one has needed it. */
  jump: Route | undefined;
  /** The structure to strike, or NONE. */
  readonly strike: number;
  /** The switch or crown to hold, as a place in the arena's spots, or NONE. */
  readonly spot: number;
  /** How near, as a route's cost, counts as there. */
  readonly restCost: number;
  /** How near counts as the fight for the place. */
  readonly leashCost: number;
}

/** "On or beside". */
const BESIDE = 1;

/** Reads the group's marker again, after it has moved, a structure has fallen or the sides have swapped. */
export function refreshGroup(battle: Battle, group: BattleGroup): void {
  const { state, arena } = battle;
  group.attacking = isAttacking(state.side[group.alliance]!);
  group.foesOnTheMarch = group.attacking ? only(defenderOf(state)) : enemiesOf(group.alliance);
  const markers = state.split[group.index] ? arena.spots : [state.marker[group.index]!];
  const isIdle = group.size === 0 || state.leader[group.index] === Leader.Nobody;
  group.destinations = (isIdle ? [] : markers).map((marker) =>
    destinationAt(battle, group.alliance, state.order[group.index]!, marker, group.size),
  );
}

export function refreshGroups(battle: Battle): void {
  for (const group of battle.groups) refreshGroup(battle, group);
  battle.errandDestinations = [];
  battle.front = undefined;
}

export function destinationAt(
  battle: Battle,
  alliance: number,
  order: number,
  marker: Tile,
  size: number,
): Destination {
  const { arena, state } = battle;
  const side = state.side[alliance]!;
  const isActive = order !== Order.Wait;
  const spot = isActive ? spotBeside(arena, marker) : NONE;
  const strike =
    isActive && isAttacking(side) && spot === NONE
      ? structureToStrike(battle, order, marker)
      : NONE;
  const goal = arena.spots[spot] ?? standingRoomNear(battle, marker);
  const question = { goal, strike, breaks: side !== Side.Defence, jumps: false };
  // A disc with about one player to the tile.
  const restCost = 2 + Math.floor(Math.sqrt(2 * size));
  const leashCost = restCost + arena.data.model.defendLeash * STRAIGHT_COST;
  return {
    order,
    question,
    walk: routeFor(battle, question),
    jump: undefined,
    strike,
    spot,
    restCost,
    leashCost,
  };
}

export function jumpRouteOf(battle: Battle, destination: Destination): Route {
  return (destination.jump ??= routeFor(battle, { ...destination.question, jumps: true }));
}

/** Whether a wall or gate lies between the tile and where the destination is. */
export function isBarredFrom({ walk, strike }: Destination, tile: Tile): boolean {
  const obstacle = obstacleAt(walk, tile);
  return obstacle === NONE ? costAt(walk, tile) === UNREACHABLE : obstacle !== strike;
}

export function isBeside({ face }: ArenaStructure, marker: Tile): boolean {
  return distanceBetween(nearestTileOf(face, marker), marker) <= BESIDE;
}

function spotBeside({ spots }: Arena, marker: Tile): number {
  return spots.findIndex((spot) => distanceBetween(spot, marker) <= BESIDE);
}

/** A statue is struck under Attack or Defend, a gate under Attack; other buildings only if marked squarely. */
function structureToStrike({ arena, state }: Battle, order: number, marker: Tile): number {
  const under = arena.structures[arena.structureAt[marker]!];
  if (order === Order.Attack && under && isWorthStriking(state, under)) return under.index;
  const candidates = order === Order.Attack ? [...arena.statues, ...arena.gates] : arena.statues;
  return (
    candidates.find((near) => isWorthStriking(state, near) && isBeside(near, marker))?.index ?? NONE
  );
}

/** Nobody batters a gate that is held open. */
export function isWorthStriking(state: State, { index }: ArenaStructure): boolean {
  return state.structureHealth[index]! > 0 && !state.gateHeldOpen[index];
}

/** A marker may lie in a wall, on a roof or on a warp. One on a gate stays there, to be neared from either side. */
function standingRoomNear({ arena, state }: Battle, marker: Tile): Tile {
  return nearestTileWhere(marker, (tile) => {
    const structure = arena.structures[arena.structureAt[tile]!];
    const isBuiltOn = structure && !structure.isGate && state.structureHealth[structure.index]! > 0;
    return arena.walkable[tile] === 1 && arena.warpAt[tile] === NONE && !isBuiltOn;
  });
}
