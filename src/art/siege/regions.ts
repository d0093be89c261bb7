import { isOnMap, tileAt, type Rect, type Tile } from '../../engine/siege/map/tiles';
import { line, polygon, rect, UNIT } from '../shapes';
import { middleOf } from './space';

export interface Region {
  body: string[];
  border: string[];
}

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

/**
 * The outline of the tiles that pass `isIn`, with its steps cut to slopes (marching squares).
 * `isIn` gives undefined for a tile that will be drawn over, and the region then runs on under it.
 */
export function regionOf(area: Rect, isIn: (tile: Tile) => boolean | undefined): Region {
  const region: Region = { body: [], border: [] };
  const first = area.left - 1;
  const rowAt = (y: number): (boolean | undefined)[] => {
    const row = [];
    for (let x = first; x <= area.right + 2; x++) row.push(isOnMap(x, y) && isIn(tileAt(x, y)));
    return row;
  };
  let upper = rowAt(area.bottom - 1);
  for (let y = area.bottom - 1; y <= area.top; y++) {
    const lower = upper;
    upper = rowAt(y + 1);
    let runStart = first;
    for (let x = first; x <= area.right + 1; x++) {
      const at = x - first;
      const corners = [lower[at], lower[at + 1], upper[at + 1], upper[at]];
      const hasAny = corners.includes(true);
      if (hasAny && !corners.includes(false) && x <= area.right) continue;
      if (x > runStart) {
        const width = (x - runStart) * UNIT;
        region.body.push(rect(...middleOf({ x: runStart, y: y + 1 }), width, UNIT));
      }
      runStart = x + 1;
      if (hasAny) addCell(region, x, y, corners);
    }
  }
  return region;
}

function addCell(region: Region, x: number, y: number, corners: (boolean | undefined)[]): void {
  const outline: number[] = [];
  const crossings: number[] = [];
  CORNERS.forEach(([dx, dy], corner) => {
    const next = (corner + 1) % CORNERS.length;
    const [nextX, nextY] = CORNERS[next]!;
    if (corners[corner]) outline.push(...middleOf({ x: x + dx, y: y + dy }));
    if (!corners[corner] === !corners[next]) return;
    const crossing = middleOf({ x: x + (dx + nextX) / 2, y: y + (dy + nextY) / 2 });
    outline.push(...crossing);
    crossings.push(...crossing);
  });
  region.body.push(polygon(...outline));
  if (crossings.length === 4) region.border.push(line(...crossings));
}
