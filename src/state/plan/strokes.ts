import { tilesOf, type PlanRect, type PlanTile } from '../../engine/city/tiles';

export type WallShape = 'line' | 'rectangle';

/** A drag this much longer one way than the other was meant to be straight. */
const STRAIGHT_RATIO = 4;

export function rectBetween(a: PlanTile, b: PlanTile): PlanRect {
  const [x, z] = [Math.min(a.x, b.x), Math.min(a.z, b.z)];
  return { x, z, width: Math.abs(a.x - b.x) + 1, depth: Math.abs(a.z - b.z) + 1 };
}

/** Each tile shares a side with the next, so that nothing can slip through a slanted wall. */
export function staircase(from: PlanTile, to: PlanTile): PlanTile[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.z - from.z)];
  const tiles = [from];
  for (let [x, z] = [0, 0]; x < across || z < down;) {
    if ((2 * x + 1) * down <= (2 * z + 1) * across) x++;
    else z++;
    tiles.push({
      x: from.x + x * Math.sign(to.x - from.x),
      z: from.z + z * Math.sign(to.z - from.z),
    });
  }
  return tiles;
}

export function wallTiles(shape: WallShape, from: PlanTile, to: PlanTile): PlanTile[] {
  const box = rectBetween(from, to);
  if (shape === 'rectangle') {
    return tilesOf(box).filter(
      ({ x, z }) => x === from.x || x === to.x || z === from.z || z === to.z,
    );
  }
  const [across, down] = [box.width - 1, box.depth - 1];
  if (across > STRAIGHT_RATIO * down) return staircase(from, { x: to.x, z: from.z });
  return staircase(from, down > STRAIGHT_RATIO * across ? { x: from.x, z: to.z } : to);
}
