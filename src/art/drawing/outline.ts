import { pointsOf, type DrawingShape } from '../../engine/drawing/drawing';
import { memoised } from '../../engine/memoised';
import { clamp } from '../../engine/numbers';
import { distance, type Point } from '../../engine/point';

/** The cosine of the sharpest turn that is rounded. A sharper one stays a corner. */
const SHARPEST_CURVE = -0.2;
const SAMPLES = { perTile: 4, most: 16 };

/** A shape's line as straight pieces, in tiles, with the box round it. */
export interface Outline {
  line: Point[];
  low: Point;
  high: Point;
}

export const outlineOf = memoised((shape: DrawingShape): Outline => {
  const points = pointsOf(shape);
  const line = shape.kind === 'zone' ? cornersOf(points[0]!, points[1]!) : curveThrough(points);
  const [xs, ys] = [line.map(({ x }) => x), line.map(({ y }) => y)];
  const low = { x: Math.min(...xs), y: Math.min(...ys) };
  return { line, low, high: { x: Math.max(...xs), y: Math.max(...ys) } };
});

function cornersOf(a: Point, b: Point): Point[] {
  return [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }, a];
}

/** The direction, with a length of 1. Between equal points it is 0, 0. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function ahead(from: Point, way: Point, length: number): Point {
  return { x: from.x + way.x * length, y: from.y + way.y * length };
}

/** A smooth line through the few points that a stroke keeps: a cubic curve between each two. */
function curveThrough(points: Point[]): Point[] {
  const control = (at: number, side: 1 | -1): Point => {
    const [before, point, after] = [points[at - 1], points[at]!, points[at + 1]];
    if (!before || !after) return point;
    const [into, out] = [heading(before, point), heading(point, after)];
    if (into.x * out.x + into.y * out.y < SHARPEST_CURVE) return point;
    const way = heading({ x: -into.x, y: -into.y }, out);
    const [own, other] = side > 0 ? [after, before] : [before, after];
    return ahead(point, way, side * Math.min(distance(point, own) / 2.6, distance(point, other)));
  };
  return points.flatMap((end, at) => {
    if (at === 0) return [end];
    const [start, a, b] = [points[at - 1]!, control(at - 1, 1), control(at, -1)];
    const length = clamp(Math.ceil(distance(start, end) * SAMPLES.perTile), 2, SAMPLES.most);
    return Array.from({ length }, (_, step) => {
      const [t, u] = [(step + 1) / length, 1 - (step + 1) / length];
      const along = (axis: keyof Point): number =>
        u ** 3 * start[axis] + 3 * u * t * (u * a[axis] + t * b[axis]) + t ** 3 * end[axis];
      return { x: along('x'), y: along('y') };
    });
  });
}
