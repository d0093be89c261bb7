import type { CityRules } from '../../data/city-schema';
import { rectInRadius } from '../land';
import { covers, grownBy, tileKey, tilesOf, type PlanRect, type PlanTile } from '../tiles';

/**
 * The ring round as much of a box as the land allows: the box's own border, stepped in where the
 * radius cuts a corner. A ring that stops a walk in eight directions is joined edge to edge, so a
 * stepped corner is exactly as long as a square one, and no ring round the box is shorter.
 */
export function ringTiles(rules: CityRules, cityRank: number, box: PlanRect): PlanTile[] {
  const around = (tile: PlanTile): PlanRect => grownBy({ ...tile, width: 1, depth: 1 }, 1);
  const isInside = (tile: PlanTile): boolean =>
    covers(box, tile) && rectInRadius(rules, cityRank, around(tile));
  const ring = new Map<number, PlanTile>();
  const inside = tilesOf(box).filter(isInside);
  const insideKeys = new Set(inside.map(tileKey));
  for (const tile of inside.flatMap((each) => tilesOf(around(each)))) {
    if (!insideKeys.has(tileKey(tile))) ring.set(tileKey(tile), tile);
  }
  return [...ring.values()].sort((a, b) => a.x - b.x || a.z - b.z);
}

/** The box, then ever longer ones along an axis, for a side that is too short for its gate. */
export function* stretched(box: PlanRect, axis: 'x' | 'z', most: number): Generator<PlanRect> {
  const size = axis === 'x' ? 'width' : 'depth';
  for (let extra = 0; extra <= most; extra++) {
    for (let before = 0; before <= extra; before++) {
      yield { ...box, [axis]: box[axis] - before, [size]: box[size] + extra };
    }
  }
}
