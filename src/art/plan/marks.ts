import { tileKey, type PlanRect, type PlanTile } from '../../engine/city/tiles';
import { fill, line, rect, spaced, stroke, UNIT, type Shape } from '../shapes';

export const MARK = {
  chosen: '#ffd98a',
  allowed: '#b9f08f',
  refused: '#ff7a6b',
  advice: '#8fd3ff',
  faint: '#f3ead2',
};

/** Farther out than the camera goes. An imported plan may have thousands of tiles beyond it. */
const SIGHT = 200;

/** Round more tiles than any legal city has, an outline costs more than all the rest of an edit. */
const MOST_OUTLINED = 1500;

type Edge = readonly [x1: number, y1: number, x2: number, y2: number];

export function rectPath({ x, z, width, depth }: PlanRect): string {
  return rect(x * UNIT, z * UNIT, width * UNIT, depth * UNIT);
}

export function tilePath(tile: PlanTile): string {
  return rectPath({ x: tile.x, z: tile.z, width: 1, depth: 1 });
}

/** Each tile once, and only those that can be seen. */
function worthDrawing(tiles: readonly PlanTile[]): PlanTile[] {
  const near = tiles.filter(({ x, z }) => Math.abs(x) < SIGHT && Math.abs(z) < SIGHT);
  return [...new Map(near.map((tile) => [tileKey(tile), tile])).values()];
}

/** The tiles joined into upright strips, since a path costs by its corners. */
function columnsOf(tiles: readonly PlanTile[]): PlanRect[] {
  const columns: PlanRect[] = [];
  for (const { x, z } of tiles.toSorted((a, b) => a.x - b.x || a.z - b.z)) {
    const last = columns.at(-1);
    if (last?.x === x && last.z + last.depth === z) last.depth++;
    else columns.push({ x, z, width: 1, depth: 1 });
  }
  return columns;
}

/** The sides of these tiles that face a tile not among them. */
function edgesOf(marked: readonly PlanTile[]): Edge[] {
  const tiles = worthDrawing(marked);
  const inside = new Set(tiles.map(tileKey));
  return tiles.flatMap(({ x, z }) => {
    const [left, top, right, bottom] = [x * UNIT, z * UNIT, (x + 1) * UNIT, (z + 1) * UNIT];
    const sides: [PlanTile, Edge][] = [
      [{ x, z: z - 1 }, [left, top, right, top]],
      [{ x, z: z + 1 }, [left, bottom, right, bottom]],
      [{ x: x - 1, z }, [left, top, left, bottom]],
      [{ x: x + 1, z }, [right, top, right, bottom]],
    ];
    return sides.filter(([beyond]) => !inside.has(tileKey(beyond))).map(([, edge]) => edge);
  });
}

export function outline(tiles: readonly PlanTile[], colour: string, width = 2): Shape {
  return stroke(
    edgesOf(tiles).map((edge) => line(...edge)),
    colour,
    width,
  );
}

export function dashedOutline(tiles: readonly PlanTile[], colour: string): Shape {
  const dashes = edgesOf(tiles).flatMap(([x1, y1, x2, y2]) => {
    const at = (share: number): number[] => [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
    return spaced(1 / 12, 1, 1 / 3).map((share) => line(...at(share), ...at(share + 1 / 6)));
  });
  return stroke(dashes, colour, 1.5);
}

/** Tinted and outlined. `strength` is the tint's opacity, as two hex digits. */
export function highlight(tiles: readonly PlanTile[], colour: string, strength = '40'): Shape[] {
  const drawn = worthDrawing(tiles);
  const tint = fill(columnsOf(drawn).map(rectPath), colour + strength);
  return drawn.length > MOST_OUTLINED ? [tint] : [tint, outline(drawn, colour)];
}

/** A cross on each, so that "no" is not said by colour alone. */
export function crossedOut(rects: readonly PlanRect[]): Shape[] {
  const crosses = rects.flatMap(({ x, z, width, depth }) => {
    const [cx, cy, arm] = [
      (x + width / 2) * UNIT,
      (z + depth / 2) * UNIT,
      Math.min(width, depth) * 6,
    ];
    return [
      line(cx - arm, cy - arm, cx + arm, cy + arm),
      line(cx - arm, cy + arm, cx + arm, cy - arm),
    ];
  });
  return [fill(rects.map(rectPath), '#e8402f8c'), stroke(crosses, '#fff1ec', 2.4)];
}

export function refusedTiles(tiles: readonly PlanTile[]): Shape[] {
  return crossedOut(worthDrawing(tiles).map(({ x, z }) => ({ x, z, width: 1, depth: 1 })));
}

/** The middle of a tile, in units. */
export function middleInUnits({ x, z }: PlanTile): [number, number] {
  return [(x + 0.5) * UNIT, (z + 0.5) * UNIT];
}

/** A line with a dark edge, which shows on any ground. */
export function edgedLine(d: string | string[], colour: string, width: number): Shape[] {
  return [stroke(d, '#171a1cb0', 2 * width), stroke(d, colour, width)];
}

/** A way across the map, through the middle of each tile. */
export function trail(tiles: readonly PlanTile[]): Shape[] {
  if (tiles.length < 2) return [];
  const middles = tiles.map(middleInUnits);
  const stops = middles.map(([x, y]) => rect(x - 4, y - 4, 8, 8));
  return [...edgedLine(line(...middles.flat()), MARK.refused, 3.5), fill(stops, '#ffe3dd')];
}
