import simplify from 'simplify-js';
import type { Point } from '../point';
import { MOST_STROKE_POINTS, type Pair } from './drawing';

/** Drawn points lie on one of these grids, in steps to a tile. The coarser, the shorter the link. */
export const GRIDS = [1, 2, 4, 8] as const;

/** The point on the coarsest grid whose steps are at most `step` tiles, or else on the finest. */
export function snapped({ x, y }: Point, step: number): Pair {
  const grid = GRIDS.find((steps) => 1 / steps <= step) ?? GRIDS.at(-1)!;
  // Adding 0 turns −0 into 0.
  return [Math.round(x * grid) / grid + 0, Math.round(y * grid) / grid + 0];
}

/** The fewest points that stay within `tolerance` tiles of the path. A very long one is cut more coarsely. */
export function simplified(path: Point[], tolerance: number, most = MOST_STROKE_POINTS): Point[] {
  const kept = simplify(path, tolerance, true);
  return kept.length > most ? simplified(path, tolerance * 1.5, most) : kept;
}

export function withoutRepeats(points: Pair[]): Pair[] {
  return points.filter(([x, y], at) => x !== points[at - 1]?.[0] || y !== points[at - 1]?.[1]);
}
