import { Container, type Texture } from 'pixi.js';
import { paintShapes } from '../../art/paint';
import { UNIT, type Shape } from '../../art/shapes';
import { paintedTexture } from '../painted-texture';
import type { Stage } from '../stage';

const GLYPH_PIXELS = 128;

/** A drawing of one tile, for use at any small size. */
export function glyphTexture(shapes: Shape[]): Texture {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.scale(GLYPH_PIXELS / UNIT, GLYPH_PIXELS / UNIT);
    paintShapes(context, shapes);
  };
  return paintedTexture(GLYPH_PIXELS, GLYPH_PIXELS, paint, true);
}

/** A new top layer whose rows count downwards, as a picture's do. */
export function uprightLayer({ world }: Stage): Container {
  return world.addChild(new Container({ scale: { x: 1, y: -1 } }));
}
