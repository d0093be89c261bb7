import type { Point, Rect } from '../../engine/siege/map/tiles';
import { rect, UNIT, type Art, type Piece } from '../shapes';

// The battlefield's y runs up and a picture's runs down, so row y is drawn from −y − 1 to −y.

/** The middle of a tile, in units. */
export function middleOf({ x, y }: Point): [number, number] {
  return [(x + 0.5) * UNIT, -(y + 0.5) * UNIT];
}

/** The tile in the middle, which may lie between two. */
export function middleOfRect({ left, bottom, right, top }: Rect): Point {
  return { x: (left + right) / 2, y: (bottom + top) / 2 };
}

export function sizeOfRect({ left, bottom, right, top }: Rect): { width: number; height: number } {
  return { width: right - left + 1, height: top - bottom + 1 };
}

export function areaPath(area: Rect): string {
  const { width, height } = sizeOfRect(area);
  return rect(area.left * UNIT, -(area.top + 1) * UNIT, width * UNIT, height * UNIT);
}

export function pieceOver(area: Rect, art: Art): Piece {
  const { width, height } = sizeOfRect(area);
  return { art, x: area.left, z: -area.top - 1, width, depth: height };
}

/** Makes the canvas show `area` from its top left corner, with so many pixels to a tile. */
export function aimAt(context: CanvasRenderingContext2D, area: Rect, pixelsPerTile: number): void {
  context.scale(pixelsPerTile / UNIT, pixelsPerTile / UNIT);
  context.translate(-area.left * UNIT, (area.top + 1) * UNIT);
}
