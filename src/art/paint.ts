import { UNIT, type Piece, type Shape } from './shapes';

export function paintShapes(context: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  context.lineJoin = 'round';
  for (const { d, fill, stroke, width = 1 } of shapes) {
    const path = new Path2D(d);
    if (fill) {
      context.fillStyle = fill;
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.stroke(path);
    }
  }
}

export function paintPieces(context: CanvasRenderingContext2D, pieces: readonly Piece[]): void {
  for (const { art, x, z, width, depth, alpha = 1 } of pieces) {
    context.save();
    context.globalAlpha = alpha;
    context.translate(x * UNIT, z * UNIT);
    context.scale((width * UNIT) / art.width, (depth * UNIT) / art.height);
    paintShapes(context, art.shapes);
    context.restore();
  }
}
