import { clamp } from '../../numbers';
import type { Point } from '../../point';

/** A tile is one number, y × 256 + x, so that it indexes every per-tile array. y grows upwards. */
export type Tile = number;

export type { Point };

/** Both ends are included. */
export interface Rect {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

export const MAP_SIZE = 256;
export const TILE_COUNT = MAP_SIZE * MAP_SIZE;
const NOWHERE = -1;

/** Anticlockwise from east, so that odd directions are diagonal and neighbours differ by 45°. */
export const DIRECTION_X = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const DIRECTION_Y = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);
export const DIRECTION_STEP = Int32Array.from(
  DIRECTION_X,
  (x, i) => x + DIRECTION_Y[i]! * MAP_SIZE,
);
const DIRECTION_BY_SIGNS = Int8Array.of(5, 6, 7, 4, 0, 0, 3, 2, 1);

export function tileAt(x: number, y: number): Tile {
  return (y << 8) | x;
}

export function tileOf({ x, y }: Point): Tile {
  return tileAt(x, y);
}

export function xOf(tile: Tile): number {
  return tile & 255;
}

export function yOf(tile: Tile): number {
  return tile >> 8;
}

export function pointOf(tile: Tile): Point {
  return { x: xOf(tile), y: yOf(tile) };
}

export function isOnMap(x: number, y: number): boolean {
  return ((x | y) & ~255) === 0;
}

/** The game's "within n" is a square. */
export function distanceBetween(a: Tile, b: Tile): number {
  return Math.max(Math.abs(xOf(a) - xOf(b)), Math.abs(yOf(a) - yOf(b)));
}

export function directionTowards(from: Tile, to: Tile): number {
  const column = Math.sign(xOf(to) - xOf(from)) + 1;
  const row = Math.sign(yOf(to) - yOf(from)) + 1;
  return DIRECTION_BY_SIGNS[row * 3 + column]!;
}

export function rectAt({ x, y }: Point): Rect {
  return { left: x, bottom: y, right: x, top: y };
}

/** Grown on every side, and cut to the map. */
export function grown({ left, bottom, right, top }: Rect, margin: number): Rect {
  return {
    left: Math.max(left - margin, 0),
    bottom: Math.max(bottom - margin, 0),
    right: Math.min(right + margin, MAP_SIZE - 1),
    top: Math.min(top + margin, MAP_SIZE - 1),
  };
}

export function contains({ left, bottom, right, top }: Rect, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= bottom && y <= top;
}

/** The bottom left and the top right. */
export function cornersOf({ left, bottom, right, top }: Rect): Point[] {
  return [
    { x: left, y: bottom },
    { x: right, y: top },
  ];
}

export function nearestTileOf(rect: Rect, to: Tile): Tile {
  const x = clamp(xOf(to), rect.left, rect.right);
  const y = clamp(yOf(to), rect.bottom, rect.top);
  return tileAt(x, y);
}

export function centreOf({ left, bottom, right, top }: Rect): Tile {
  return tileAt((left + right) >> 1, (bottom + top) >> 1);
}

export function tilesIn({ left, bottom, right, top }: Rect): Tile[] {
  const tiles: Tile[] = [];
  for (let y = bottom; y <= top; y++) for (let x = left; x <= right; x++) tiles.push(tileAt(x, y));
  return tiles;
}

export function boundsOf(tiles: Iterable<Tile>): Rect {
  const bounds = { left: MAP_SIZE - 1, bottom: MAP_SIZE - 1, right: 0, top: 0 };
  for (const tile of tiles) {
    bounds.left = Math.min(bounds.left, xOf(tile));
    bounds.right = Math.max(bounds.right, xOf(tile));
    bounds.bottom = Math.min(bounds.bottom, yOf(tile));
    bounds.top = Math.max(bounds.top, yOf(tile));
  }
  return bounds;
}

/** The nearest tile that passes the test, in growing squares; NOWHERE if the map has none. */
export function nearestTileWhere(from: Tile, passes: (tile: Tile) => boolean): Tile {
  for (let ring = 0; ring < MAP_SIZE; ring++) {
    for (let along = 0; along <= ring; along++) {
      for (const [dx, dy] of mirrorsOf(ring, along)) {
        const x = xOf(from) + dx;
        const y = yOf(from) + dy;
        if (isOnMap(x, y) && passes(tileAt(x, y))) return tileAt(x, y);
      }
    }
  }
  return NOWHERE;
}

function mirrorsOf(a: number, b: number): [number, number][] {
  return [
    [b, -a],
    [-b, -a],
    [b, a],
    [-b, a],
    [a, b],
    [a, -b],
    [-a, b],
    [-a, -b],
  ];
}
