import { isTextShape, type Drawing, type DrawingShape } from '../../engine/drawing/drawing';
import { clamp } from '../../engine/numbers';
import { distance, type Point } from '../../engine/point';
import { labelOf } from './label';
import { ahead, heading, outlineOf } from './outline';

/** In CSS pixels. */
const REACH = { mouse: 9, touch: 16 };

interface Probe {
  exact: Point;
  tileSize: number;
  touch?: boolean;
  byKey?: boolean;
}

function distanceToPiece(point: Point, a: Point, b: Point): number {
  const way = heading(a, b);
  const along = (point.x - a.x) * way.x + (point.y - a.y) * way.y;
  return distance(point, ahead(a, way, clamp(along, 0, distance(a, b))));
}

function isInBox(shape: DrawingShape, { x, y }: Point, margin: number): boolean {
  const { low, high } = outlineOf(shape);
  return x >= low.x - margin && x <= high.x + margin && y >= low.y - margin && y <= high.y + margin;
}

/** The topmost shape at a point. `ySign` is −1 on a map whose rows count upwards. */
export function shapeAt(
  shapes: Drawing,
  probe: Probe,
  ySign: number,
  inside: boolean,
): DrawingShape | undefined {
  const { exact, tileSize, touch, byKey } = probe;
  // Keys move from the middle of one tile to the next, and must reach all that lies between.
  const reach = Math.max((touch ? REACH.touch : REACH.mouse) / tileSize, byKey ? Math.SQRT1_2 : 0);
  const isOnLine = (shape: DrawingShape): boolean =>
    isInBox(shape, exact, reach) &&
    outlineOf(shape).line.some(
      (end, at, line) => distanceToPiece(exact, line[at - 1] ?? end, end) <= reach,
    );
  const isOnLabel = (shape: DrawingShape): boolean => {
    if (!isTextShape(shape)) return false;
    const [[x, y], [left, top, width, height]] = [shape.points[0]!, labelOf(shape).box];
    const [across, down] = [
      (exact.x - x) * tileSize - left,
      (exact.y - y) * tileSize * ySign - top,
    ];
    return across >= 0 && across <= width && down >= 0 && down <= height;
  };
  const isAround = (shape: DrawingShape): boolean =>
    inside && shape.kind === 'zone' && isInBox(shape, exact, 0);
  return shapes.findLast(isOnLabel) ?? shapes.findLast(isOnLine) ?? shapes.findLast(isAround);
}
