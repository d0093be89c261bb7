import {
  type Layout,
  costAt,
  JUMP,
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
import type { Arena } from './arena';

const DIAGONAL_COST = 3;
/** No single move may cost as much as there are buckets. */
const DEAREST_STRUCTURE = 980;
const LONGEST_DETOUR = 150;
const BUCKETS = 1024;

interface Search {
  arena: Arena;
  route: Route;
  tolls: Int32Array;
  jumpOnto: ((landing: Tile, direction: number) => Tile) | undefined;
  /** For each warp, the landings that the search has yet to reach. */
  landingsLeft: Set<Tile>[];
  queued: number;
}

/** The queue: a ring of lists of tiles, by cost. Every search leaves it empty, so one serves them all. */
const buckets = Array.from({ length: BUCKETS }, (): Tile[] => []);

/** Dijkstra's search, outwards from the goal. */
export function findRoute(arena: Arena, layout: Layout, question: RouteQuestion): Route {
  const route = new Int32Array(TILE_COUNT).fill(packed(UNREACHABLE, NONE, 0));
  const search: Search = {
    arena,
    route,
    tolls: tollsFor(arena, layout, question.breaks),
    jumpOnto: question.jumps ? jumpFinder(arena, layout) : undefined,
    landingsLeft: arena.warpLandings.map((tiles) => new Set(tiles)),
    queued: 0,
  };
  const target = arena.structures[question.strike];
  for (const tile of target ? tilesIn(target.face) : [question.goal]) {
    if (arena.walkable[tile]) offer(search, tile, 0, question.strike, 0);
  }
  for (let cost = 0; search.queued > 0; cost++) settleAll(search, cost);
  return route;
}

function settleAll(search: Search, cost: number): void {
  const { arena, route } = search;
  for (const bucket = buckets[cost % BUCKETS]!; bucket.length > 0; search.queued--) {
    const tile = bucket.pop()!;
    if (costAt(route, tile) !== cost) continue;
    if (arena.isInTheOpen[tile]) spreadInTheOpen(search, tile, cost);
    else spreadAmongObstacles(search, tile, cost);
    if (arena.isWarpLanding[tile]) spreadThroughWarps(search, tile, cost);
  }
}

function offer(search: Search, tile: Tile, cost: number, obstacle: number, move: number): void {
  if (cost >= costAt(search.route, tile)) return;
  search.route[tile] = packed(cost, obstacle, move);
  buckets[cost % BUCKETS]!.push(tile);
  search.queued++;
}

function stepCost(direction: number): number {
  return direction & 1 ? DIAGONAL_COST : STRAIGHT_COST;
}

function spreadInTheOpen(search: Search, tile: Tile, cost: number): void {
  const obstacle = obstacleAt(search.route, tile);
  for (let direction = 0; direction < 8; direction++) {
    offer(
      search,
      tile - DIRECTION_STEP[direction]!,
      cost + stepCost(direction),
      obstacle,
      direction,
    );
  }
}

function spreadAmongObstacles(search: Search, tile: Tile, cost: number): void {
  const { walkable, structureAt, warpAt } = search.arena;
  const obstacle = obstacleAt(search.route, tile);
  for (let direction = 0; direction < 8; direction++) {
    const from = tile - DIRECTION_STEP[direction]!;
    const structure = structureAt[from]!;
    const toll = structure === NONE ? 0 : search.tolls[structure]!;
    if (search.jumpOnto && (toll > 0 || !walkable[from])) {
      const takeOff = search.jumpOnto(tile, direction);
      const jumped = cost + search.arena.data.tactics.teleportDetour * STRAIGHT_COST;
      if (takeOff !== NONE) offer(search, takeOff, jumped, obstacle, JUMP | direction);
    }
    if (!walkable[from] || warpAt[from] !== NONE) continue;
    const stepped = cost + stepCost(direction);
    if (toll === 0 || structure === structureAt[tile])
      offer(search, from, stepped, obstacle, direction);
    else offer(search, from, stepped + toll, structure, direction);
  }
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

/** Finds the tile from which a straight teleport in a direction clears a wall onto the landing tile. */
function jumpFinder(
  arena: Arena,
  { bars, gatesBlockTeleports }: Layout,
): (landing: Tile, direction: number) => Tile {
  const { walkable, structureAt, warpAt, field, data } = arena;
  const gates = arena.gates.filter(({ index }) => gatesBlockTeleports && bars[index]);
  const isOpen = (tile: Tile): boolean =>
    walkable[tile] === 1 &&
    warpAt[tile] === NONE &&
    (structureAt[tile] === NONE || !bars[structureAt[tile]!]);

  return (landing, direction) => {
    if (!isOpen(landing) || !isLandingGround(field, landing)) return NONE;
    for (let length = 2; length <= data.siege.teleportRange; length++) {
      const takeOff = landing - length * DIRECTION_STEP[direction]!;
      if (takeOff < 0 || takeOff >= TILE_COUNT || distanceBetween(takeOff, landing) !== length)
        break;
      if (isOpen(takeOff)) return blockingGate(gates, takeOff, landing) ? NONE : takeOff;
    }
    return NONE;
  };
}
