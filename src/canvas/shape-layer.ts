import { Graphics, GraphicsPath } from 'pixi.js';
import { UNIT, type Shape } from '../art/shapes';
import { isSame } from '../engine/same';
import type { Stage } from './stage';

/** Shows shapes that are too large to be pictures: the ground, outlines, paths. */
export class ShapeLayer {
  private readonly graphics = new Graphics({ scale: 1 / UNIT });
  private shapes: readonly Shape[] = [];
  private drawn?: { shapes: readonly Shape[]; thinnest: number };
  private readonly stage: Stage;

  /** However far out the zoom, no line is drawn thinner than about `thinnestPixels`. */
  constructor(stage: Stage, thinnestPixels = 0) {
    this.stage = stage;
    stage.world.addChild(this.graphics);
    const stop = stage.beforeDraw(() =>
      this.refresh(Math.round((thinnestPixels * UNIT) / stage.camera.tileSize)),
    );
    this.graphics.once('destroyed', stop);
  }

  show(shapes: readonly Shape[]): void {
    if (isSame(shapes, this.shapes)) return;
    this.shapes = shapes;
    this.stage.invalidate();
  }

  private refresh(thinnest: number): void {
    const { graphics, shapes, drawn } = this;
    if (drawn?.shapes === shapes && drawn.thinnest === thinnest) return;
    this.drawn = { shapes, thinnest };
    graphics.clear();
    for (const { d, fill, stroke, width = 1 } of shapes) {
      if (d === '') continue;
      graphics.beginPath().path(new GraphicsPath(d));
      if (fill) graphics.fill(fill);
      if (stroke)
        graphics.stroke({
          color: stroke,
          width: Math.max(width, thinnest),
          cap: 'square',
          join: 'bevel',
        });
    }
  }
}
