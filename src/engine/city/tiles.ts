/** In tiles from the Cornerstone: x to the right, z downwards. */
export interface PlanTile {
  x: number;
  z: number;
}

/** A block of tiles whose lowest corner is `x`, `z`. */
export interface PlanRect extends PlanTile {
  width: number;
  depth: number;
}

export const CORNERSTONE: PlanRect = { x: 0, z: 0, width: 1, depth: 1 };

/** One small integer for each tile that a plan can name, for sets and maps. */
export function tileKey({ x, z }: PlanTile): number {
  return x * 32_768 + z;
}

export function tilesOf({ x, z, width, depth }: PlanRect): PlanTile[] {
  const tiles: PlanTile[] = [];
  for (let row = z; row < z + depth; row++) {
    for (let column = x; column < x + width; column++) tiles.push({ x: column, z: row });
  }
  return tiles;
}

export function overlaps(a: PlanRect, b: PlanRect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.z < b.z + b.depth && b.z < a.z + a.depth;
}

export function covers(rect: PlanRect, { x, z }: PlanTile): boolean {
  return overlaps(rect, { x, z, width: 1, depth: 1 });
}

/** The rectangle with `by` more tiles on every side. */
export function grownBy({ x, z, width, depth }: PlanRect, by: number): PlanRect {
  return { x: x - by, z: z - by, width: width + 2 * by, depth: depth + 2 * by };
}

export function squaredDistance(a: PlanTile, b: PlanTile): number {
  return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

/** "−9, 5". */
export function formatTile({ x, z }: PlanTile): string {
  return `${x < 0 ? '−' : ''}${Math.abs(x)}, ${z < 0 ? '−' : ''}${Math.abs(z)}`;
}

/** The smallest rectangle round one or more others. */
export function planBoundsOf(rects: readonly PlanRect[]): PlanRect {
  const x = Math.min(...rects.map((rect) => rect.x));
  const z = Math.min(...rects.map((rect) => rect.z));
  const width = Math.max(...rects.map((rect) => rect.x + rect.width)) - x;
  const depth = Math.max(...rects.map((rect) => rect.z + rect.depth)) - z;
  return { x, z, width, depth };
}
