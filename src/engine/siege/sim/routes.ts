import type { Tile } from '../map/tiles';

/**
 * A distance field. Each tile packs the cost of getting to the goal, the first structure that must be
 * broken on the way, and the move to make: a direction to step in, or that plus JUMP to teleport.
 */
export type Route = Int32Array;

/** Costs are in half tiles, so that a diagonal can cost 1.5. */
export const STRAIGHT_COST = 2;
export const UNREACHABLE = 0x3fff;
export const JUMP = 8;

const COST_SHIFT = 17;
const OBSTACLE_SHIFT = 4;

export function packed(cost: number, obstacle: number, move: number): number {
  return (cost << COST_SHIFT) | ((obstacle + 1) << OBSTACLE_SHIFT) | move;
}

export function costAt(route: Route, tile: Tile): number {
  return route[tile]! >> COST_SHIFT;
}

export function moveAt(route: Route, tile: Tile): number {
  return route[tile]! & 15;
}

export function obstacleAt(route: Route, tile: Tile): number {
  return ((route[tile]! >> OBSTACLE_SHIFT) & 0x1fff) - 1;
}

export interface RouteQuestion {
  goal: Tile;
  /** A structure to strike in place of the goal tile, or NONE. */
  strike: number;
  /** Attackers break what stands in the way. Defenders open gates and walk round the rest. */
  breaks: boolean;
  jumps: boolean;
}

/** What routes depend on: which structures bar the way for good. A gate that opens for a moment does. */
export interface Layout {
  bars: Uint8Array;
  gatesBlockTeleports: boolean;
  /** The same for equal layouts. */
  key: string;
}
