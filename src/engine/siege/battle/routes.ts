import { DIRECTION_STEP, distanceBetween, TILE_COUNT, tilesIn, type Tile } from '../map/tiles';
import { isLandingGround, blockingGate } from '../teleport';
import { NONE, type Arena } from './arena';

/**
 * A distance field. Each tile packs the cost of getting to the goal, the first fixture that must be
 * broken on the way, and the move to make: a direction to step in, or that plus JUMP to teleport.
 */
export type Route = Int32Array;

/** Costs are in half tiles, so that a diagonal can cost 1.5. */
export const STRAIGHT_COST = 2;
export const UNREACHABLE = 0x3fff;
export const JUMP = 8;

const DIAGONAL_COST = 3;
const JUMP_COST = 24;
/** An enemy near a gate keeps it shut, so defenders go far out of their way for a breach. */
const OWN_GATE_COST = 100;
const DEAREST_FIXTURE = 980;
const BUCKETS = 1024;
const COST_SHIFT = 17;
const OBSTACLE_BITS = 0x1fff << 4;
const MOST_ROUTES_KEPT = 192;

export function costAt(route: Route, tile: Tile): number {
  return route[tile]! >> COST_SHIFT;
}

export function moveAt(route: Route, tile: Tile): number {
  return route[tile]! & 15;
}

export function obstacleAt(route: Route, tile: Tile): number {
  return ((route[tile]! & OBSTACLE_BITS) >> 4) - 1;
}

export interface RouteQuestion {
  goal: Tile;
  /** A fixture to strike in place of the goal tile, or NONE. */
  strike: number;
  /** Attackers break what stands in the way. Defenders open gates and walk round the rest. */
  breaks: boolean;
  jumps: boolean;
}

/** Depends on which fixtures have fallen and on nothing else that changes: an open gate is still a cost. */
export function routeFor(arena: Arena, fixtureHealth: Int32Array, question: RouteQuestion): Route {
  const { goal, strike, breaks, jumps } = question;
  const fallen = arena.fixtures.filter(
    ({ index, structure }) => structure.solid && !fixtureHealth[index],
  );
  const key = [
    strike === NONE ? goal : -strike - 1,
    breaks,
    jumps,
    ...fallen.map(({ index }) => index),
  ].join();
  const route = arena.routes.get(key) ?? search(arena, fixtureHealth, question);
  // A Map keeps its keys in order of insertion, so the first is the least recently used.
  arena.routes.delete(key);
  arena.routes.set(key, route);
  if (arena.routes.size > MOST_ROUTES_KEPT) arena.routes.delete(arena.routes.keys().next().value!);
  return route;
}

/** Dijkstra's search outwards from the goal, with a ring of buckets for its queue. */
function search(arena: Arena, fixtureHealth: Int32Array, question: RouteQuestion): Route {
  const { walkable, fixtureAt, warpAt } = arena;
  const route = new Int32Array(TILE_COUNT).fill(UNREACHABLE << COST_SHIFT);
  const buckets = Array.from({ length: BUCKETS }, (): Tile[] => []);
  const tolls = tollsFor(arena, fixtureHealth, question.breaks);
  const landingsLeft = arena.warpLandings.map((tiles) => new Set(tiles));
  const jumpOnto = question.jumps ? jumpFinder(arena, fixtureHealth) : undefined;
  let queued = 0;

  function offer(tile: Tile, cost: number, obstacleAndMove: number): void {
    if (cost >= costAt(route, tile)) return;
    route[tile] = (cost << COST_SHIFT) | obstacleAndMove;
    buckets[cost % BUCKETS]!.push(tile);
    queued++;
  }

  function spreadFrom(tile: Tile, cost: number): void {
    const obstacle = route[tile]! & OBSTACLE_BITS;
    for (let direction = 0; direction < 8; direction++) {
      const from = tile - DIRECTION_STEP[direction]!;
      const fixture = fixtureAt[from]!;
      const toll = fixture === NONE ? 0 : tolls[fixture]!;
      if (jumpOnto && (toll > 0 || !walkable[from])) {
        const takeOff = jumpOnto(tile, direction);
        if (takeOff !== NONE) offer(takeOff, cost + JUMP_COST, obstacle | JUMP | direction);
      }
      if (!walkable[from] || warpAt[from] !== NONE) continue;
      const stepped = cost + (direction & 1 ? DIAGONAL_COST : STRAIGHT_COST);
      if (toll === 0 || fixture === fixtureAt[tile]) offer(from, stepped, obstacle | direction);
      else offer(from, stepped + toll, ((fixture + 1) << 4) | direction);
    }
  }

  /** A warp costs as much as its worst landing, or players would ride it round for a luckier one. */
  function spreadThroughWarps(tile: Tile, cost: number): void {
    landingsLeft.forEach((landings, warp) => {
      if (!landings.delete(tile) || landings.size > 0) return;
      for (const entry of tilesIn(arena.field.warps[warp]!.from)) {
        if (walkable[entry]) offer(entry, cost + STRAIGHT_COST, route[tile]! & OBSTACLE_BITS);
      }
    });
  }

  const target = arena.fixtures[question.strike];
  for (const tile of target ? tilesIn(target.face) : [question.goal]) {
    if (walkable[tile]) offer(tile, 0, (question.strike + 1) << 4);
  }
  for (let cost = 0; queued > 0; cost++) {
    const bucket = buckets[cost % BUCKETS]!;
    for (; bucket.length > 0; queued--) {
      const tile = bucket.pop()!;
      if (costAt(route, tile) !== cost) continue;
      spreadFrom(tile, cost);
      if (arena.isWarpLanding[tile]) spreadThroughWarps(tile, cost);
    }
  }
  return route;
}

/** What passing each fixture costs; 0 once it has fallen. */
function tollsFor(
  { fixtures, data }: Arena,
  fixtureHealth: Int32Array,
  breaks: boolean,
): Int32Array {
  return Int32Array.from(fixtures, ({ index, isGate, maxHealth }) => {
    if (!fixtureHealth[index]) return 0;
    if (!breaks) return isGate ? OWN_GATE_COST : UNREACHABLE;
    const detour = Math.ceil(maxHealth / data.model.healthPerDetourTile);
    return Math.min(detour * STRAIGHT_COST, DEAREST_FIXTURE);
  });
}

/** Finds the tile from which a straight teleport in a direction clears a wall onto the landing tile. */
function jumpFinder(
  arena: Arena,
  fixtureHealth: Int32Array,
): (landing: Tile, direction: number) => Tile {
  const { walkable, fixtureAt, warpAt, field, data } = arena;
  const gates = arena.gates
    .filter(({ index }) => fixtureHealth[index])
    .map((gate) => gate.structure);
  const isOpen = (tile: Tile): boolean =>
    walkable[tile] === 1 &&
    warpAt[tile] === NONE &&
    (fixtureAt[tile] === NONE || !fixtureHealth[fixtureAt[tile]!]);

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
