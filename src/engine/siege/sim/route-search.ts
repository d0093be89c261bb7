import {
  type Layout,
  costAt,
  JUMP,
  moveAt,
  obstacleAt,
  packed,
  STRAIGHT_COST,
  UNREACHABLE,
  type Route,
  type RouteQuestion,
} from './routes';
import { DIRECTION_STEP, distanceBetween, TILE_COUNT, tilesIn, type Tile } from '../map/tiles';
import { blockingGate, isLandingGround } from '../teleport';
import { NONE } from './state';
import type { Arena, ArenaStructure } from './arena';

const DIAGONAL_COST = 3;
/** No single move may cost as much as there are buckets. */
const DEAREST_STRUCTURE = 980;
const LONGEST_DETOUR = 150;
const BUCKETS = 1024;

const ALL_DIRECTIONS = 0xff;

/** For each move, the directions within that many eighths of a turn, as bits. After a teleport, all. */
function directionsNear(eighths: (move: number) => number): Uint8Array {
  return Uint8Array.from({ length: 2 * JUMP }, (_, move) => {
    let bits = move >= JUMP ? ALL_DIRECTIONS : 0;
    for (let turn = -eighths(move); turn <= eighths(move); turn++) bits |= 1 << ((move + turn) & 7);
    return bits;
  });
}

// A cheapest way over clear ground never turns sharply, since it could cut the corner.
const TURNS_IN_THE_OPEN = directionsNear(() => 1);
/** Between two diagonals, the corner may be a wall. */
const TURNS_BY_A_WALL = directionsNear((move) => 1 + (move & 1));

interface Search {
  arena: Arena;
  route: Route;
  tolls: Int32Array;
  bars: Uint8Array;
  jumps: boolean;
  /** Those that stop a teleport. */
  closedGates: ArenaStructure[];
  /** For each warp, the landings that the search has yet to reach. */
  landingsLeft: Set<Tile>[];
  entries: number;
  settled: number;
}

/** The queue: a ring of linked lists of tiles, by cost. Every search leaves it empty, so one serves them all. */
const firstEntry = new Int32Array(BUCKETS).fill(NONE);
/** A tile is offered at most once by each step and each teleport onto it, and once as a goal or a warp. */
const nextEntry = new Int32Array(17 * TILE_COUNT);
const tileOfEntry = new Uint16Array(nextEntry.length);

/** Dijkstra's search, outwards from the goal. */
export function findRoute(arena: Arena, layout: Layout, question: RouteQuestion): Route {
  const route = new Int32Array(TILE_COUNT).fill(packed(UNREACHABLE, NONE, 0));
  const search: Search = {
    arena,
    route,
    tolls: tollsFor(arena, layout, question.breaks),
    bars: layout.bars,
    jumps: question.jumps,
    closedGates: arena.gates.filter(
      ({ index }) => layout.gatesBlockTeleports && layout.bars[index],
    ),
    landingsLeft: arena.warpLandings.map((tiles) => new Set(tiles)),
    entries: 0,
    settled: 0,
  };
  const target = arena.structures[question.strike];
  for (const tile of target ? tilesIn(target.face) : [question.goal]) {
    if (arena.walkable[tile]) offer(search, tile, 0, question.strike, 0);
  }
  for (let cost = 0; search.settled < search.entries; cost++) settleAll(search, cost);
  return route;
}

function settleAll(search: Search, cost: number): void {
  const { arena, route } = search;
  for (const bucket = cost % BUCKETS; firstEntry[bucket] !== NONE; search.settled++) {
    const entry = firstEntry[bucket]!;
    firstEntry[bucket] = nextEntry[entry]!;
    const tile = tileOfEntry[entry]!;
    if (costAt(route, tile) !== cost) continue;
    spread(search, tile, cost);
    if (arena.isWarpLanding[tile]) spreadThroughWarps(search, tile, cost);
  }
}

function offer(search: Search, tile: Tile, cost: number, obstacle: number, move: number): void {
  if (cost >= costAt(search.route, tile)) return;
  search.route[tile] = packed(cost, obstacle, move);
  tileOfEntry[search.entries] = tile;
  nextEntry[search.entries] = firstEntry[cost % BUCKETS]!;
  firstEntry[cost % BUCKETS] = search.entries++;
}

function stepCost(direction: number): number {
  return direction & 1 ? DIAGONAL_COST : STRAIGHT_COST;
}

function spread(search: Search, tile: Tile, cost: number): void {
  const { arena, route } = search;
  const clear = arena.stepsFromClear[tile]!;
  const turns = clear === ALL_DIRECTIONS ? TURNS_IN_THE_OPEN : TURNS_BY_A_WALL;
  const onward = cost > 0 && arena.isClear[tile] ? turns[moveAt(route, tile)]! : ALL_DIRECTIONS;
  const barred = search.jumps ? ALL_DIRECTIONS ^ clear : arena.stepsFromStructure[tile]!;
  const obstacle = obstacleAt(route, tile);
  for (let bits = (clear & onward) | barred; bits !== 0; bits &= bits - 1) {
    const bit = bits & -bits;
    const direction = 31 - Math.clz32(bit);
    const from = tile - DIRECTION_STEP[direction]!;
    if (clear & bit) offer(search, from, cost + stepCost(direction), obstacle, direction);
    else spreadPastObstacle(search, tile, cost, direction);
  }
}

function spreadPastObstacle(search: Search, tile: Tile, cost: number, direction: number): void {
  const { walkable, structureAt, warpAt } = search.arena;
  const obstacle = obstacleAt(search.route, tile);
  const from = tile - DIRECTION_STEP[direction]!;
  const structure = structureAt[from]!;
  const toll = structure === NONE ? 0 : search.tolls[structure]!;
  if (search.jumps && (toll > 0 || !walkable[from]))
    spreadByTeleport(search, tile, cost, direction);
  if (!walkable[from] || warpAt[from] !== NONE) return;
  const stepped = cost + stepCost(direction);
  if (toll === 0 || structure === structureAt[tile])
    offer(search, from, stepped, obstacle, direction);
  else offer(search, from, stepped + toll, structure, direction);
}

/** To the nearest tile from which a straight teleport in that direction clears a wall onto the landing. */
function spreadByTeleport(search: Search, landing: Tile, cost: number, direction: number): void {
  const { field, data } = search.arena;
  if (!isOpen(search, landing) || !isLandingGround(field, landing)) return;
  for (let length = 2; length <= data.siege.teleportRange; length++) {
    const takeOff = landing - length * DIRECTION_STEP[direction]!;
    if (takeOff < 0 || takeOff >= TILE_COUNT || distanceBetween(takeOff, landing) !== length)
      return;
    if (!isOpen(search, takeOff)) continue;
    const jumped = cost + data.tactics.teleportDetour * STRAIGHT_COST;
    // The gates last, since they are the dearest to check.
    if (
      jumped < costAt(search.route, takeOff) &&
      !blockingGate(search.closedGates, takeOff, landing)
    )
      offer(search, takeOff, jumped, obstacleAt(search.route, landing), JUMP | direction);
    return;
  }
}

function isOpen({ arena, bars }: Search, tile: Tile): boolean {
  const structure = arena.structureAt[tile]!;
  if (structure === NONE) return arena.isClear[tile] === 1;
  return arena.warpAt[tile] === NONE && !bars[structure];
}

/** A warp costs as much as its worst landing, or players would ride it round for a luckier one. */
function spreadThroughWarps(search: Search, tile: Tile, cost: number): void {
  const { field, walkable } = search.arena;
  search.landingsLeft.forEach((landings, warp) => {
    if (!landings.delete(tile) || landings.size > 0) return;
    for (const entry of tilesIn(field.warps[warp]!.from)) {
      if (walkable[entry])
        offer(search, entry, cost + STRAIGHT_COST, obstacleAt(search.route, tile), 0);
    }
  });
}

/** What passing each structure costs; 0 once it has fallen. */
function tollsFor({ structures, data }: Arena, { bars }: Layout, breaks: boolean): Int32Array {
  return Int32Array.from(structures, ({ index, isGate, toughness }) => {
    if (!bars[index]) return 0;
    // An enemy near a gate keeps it shut, so defenders go far out of their way for a breach.
    if (!breaks) return isGate ? data.tactics.ownGateDetour * STRAIGHT_COST : UNREACHABLE;
    const tiles = toughness / data.model.healthPerDetourTile;
    // Past any detour that a map has room for, the tolls need only keep their order.
    const detour =
      Math.min(tiles, LONGEST_DETOUR) + 8 * Math.sqrt(Math.max(tiles - LONGEST_DETOUR, 0));
    return Math.min(Math.ceil(detour) * STRAIGHT_COST, DEAREST_STRUCTURE);
  });
}
