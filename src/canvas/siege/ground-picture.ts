import { paintShapes } from '../../art/paint';
import { groundShapes } from '../../art/siege/ground';
import { aimAt, sizeOfRect } from '../../art/siege/space';
import type { Terrain } from '../../engine/data/siege-schema';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import type { Rect } from '../../engine/siege/map/tiles';

export interface Viewpoint {
  area: Rect;
  pixelsPerTile: number;
}

/** Runs on the page or in a worker. */
export function paintGround(
  terrains: Terrain[],
  field: Battlefield,
  { area, pixelsPerTile }: Viewpoint,
): ImageBitmap {
  const { width, height } = sizeOfRect(area);
  const canvas = new OffscreenCanvas(
    Math.ceil(width * pixelsPerTile),
    Math.ceil(height * pixelsPerTile),
  );
  // In software, so that the picture outlives a lost WebGL context.
  const offscreen = canvas.getContext('2d', { willReadFrequently: true });
  // An offscreen context lacks only page features, such as focus rings.
  const context = offscreen as unknown as CanvasRenderingContext2D;
  aimAt(context, area, pixelsPerTile);
  paintShapes(context, groundShapes(terrains, field, area, pixelsPerTile));
  return canvas.transferToImageBitmap();
}
