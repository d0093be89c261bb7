import { distance, type Point } from '../../engine/point';
import { ahead, heading } from '../drawing/outline';
import { disc, fill, INK, line, spaced, stroke, UNIT, type Shape } from '../shapes';

const DASH = { length: 1.5 * UNIT, every: 3 * UNIT };
const STOP_RADIUS = 0.75 * UNIT;
const PALE = '#fff4d6';

/** A dashed line through the middle of each waypoint, with a dot on each, for a stage whose rows count upwards. */
export function routeShapes(waypoints: Point[]): Shape[] {
  const stops = waypoints.map(({ x, y }) => ({ x: (x + 0.5) * UNIT, y: (y + 0.5) * UNIT }));
  const dashes = stops.slice(1).flatMap((to, index) => {
    const from = stops[index]!;
    const [way, length] = [heading(from, to), distance(from, to)];
    return spaced(0, length, DASH.every).map((start) => {
      const [a, b] = [
        ahead(from, way, start),
        ahead(from, way, Math.min(start + DASH.length, length)),
      ];
      return line(a.x, a.y, b.x, b.y);
    });
  });
  const dots = (radius: number): string[] => stops.map(({ x, y }) => disc(x, y, radius));
  return [stroke(dashes, PALE, 6), fill(dots(STOP_RADIUS + 8), INK), fill(dots(STOP_RADIUS), PALE)];
}
