import { Rectangle, Texture } from 'pixi.js';
import { paintShapes } from '../../art/paint';
import { fill, rect, UNIT, type Shape } from '../../art/shapes';
import { classGlyph } from '../../art/siege/class-glyphs';
import {
  barsArt,
  DOT_ART,
  HEALTH_STEPS,
  MARK_ART,
  SHIELD_STEPS,
  TOKEN_ART,
} from '../../art/siege/tokens';
import { paintedTexture } from '../painted-texture';
import { glyphTexture } from './pictures';

const CELL = 96;
/** With a gap, or a cell drawn small would pick up its neighbours' colours. */
const PITCH = 128;
const COLUMNS = 16;
const PLAIN = [fill(rect(0, 0, UNIT, UNIT), '#ffffff')];

/** Everything that is drawn many times in a frame. It is all on one picture, so one batch draws it. */
export interface SpriteSheet {
  /** By alliance. */
  dots: Texture[];
  tokens: Texture[];
  /** By row of the classes' table. */
  glyphs: Texture[];
  marks: Record<keyof typeof MARK_ART, Texture>;
  /** Plain white, to stretch into lines. */
  plain: Texture;
  bars: (healthPercent: number, shieldPercent: number) => Texture;
}

export function spriteSheet(classes: readonly { id: string }[], hasWebGl: boolean): SpriteSheet {
  const bars = Array.from({ length: (HEALTH_STEPS + 1) * (SHIELD_STEPS + 1) }, (_, at) =>
    barsArt(Math.floor(at / (SHIELD_STEPS + 1)), at % (SHIELD_STEPS + 1)),
  );
  const glyphs = classes.map(({ id }) => classGlyph(id));
  const drawings = [[PLAIN], DOT_ART, TOKEN_ART, Object.values(MARK_ART), bars, glyphs].flat();
  // On a 2D canvas, Pixi draws nothing for a tinted particle that is part of a larger picture.
  const textures = hasWebGl ? onOnePicture(drawings) : drawings.map(glyphTexture);
  const cut = (drawing: Shape[]): Texture => textures[drawings.indexOf(drawing)]!;
  const barTextures = bars.map(cut);
  const marks = Object.entries(MARK_ART).map(([name, drawing]) => [name, cut(drawing)]);
  return {
    dots: DOT_ART.map(cut),
    tokens: TOKEN_ART.map(cut),
    glyphs: glyphs.map(cut),
    marks: Object.fromEntries(marks) as SpriteSheet['marks'],
    plain: cut(PLAIN),
    bars: (health, shield) =>
      barTextures[
        stepOf(health, HEALTH_STEPS) * (SHIELD_STEPS + 1) + stepOf(shield, SHIELD_STEPS)
      ]!,
  };
}

function onOnePicture(drawings: Shape[][]): Texture[] {
  const corner = (place: number): number => place * PITCH + (PITCH - CELL) / 2;
  const cells = drawings.map(
    (_, at) => new Rectangle(corner(at % COLUMNS), corner(Math.floor(at / COLUMNS)), CELL, CELL),
  );
  const paint = (context: CanvasRenderingContext2D): void =>
    cells.forEach(({ x, y }, at) => {
      context.setTransform(CELL / UNIT, 0, 0, CELL / UNIT, x, y);
      paintShapes(context, drawings[at]!);
    });
  const rows = Math.ceil(drawings.length / COLUMNS);
  const { source } = paintedTexture(COLUMNS * PITCH, rows * PITCH, paint, true);
  // A thin line would be read from a coarse copy of the sheet, so it is cut from its cell's middle.
  cells[drawings.indexOf(PLAIN)]!.pad(2 - CELL / 2);
  return cells.map((frame) => new Texture({ source, frame }));
}

function stepOf(percent: number, steps: number): number {
  return Math.min(Math.ceil((percent * steps) / 100), steps);
}
