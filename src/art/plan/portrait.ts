import type { Plan } from '../../engine/city/plan';
import type { CityRules } from '../../engine/data/city-schema';
import { radiusAt } from '../../engine/city/land';
import type { Point } from '../../engine/point';
import { cityPieces } from '../city';
import { paintPieces, paintShapes } from '../paint';
import { UNIT, type Piece, type Shape } from '../shapes';
import { groundOf, WILDS } from './ground';

export interface Framing {
  /** The radius that must be in view, so that two pictures can share a scale. */
  reach?: number;
  marks?: Shape[];
}

/** Paints the whole city, centred, into the top left `width` by `height` pixels of a canvas. Returns each point's pixel. */
export function paintCity(
  context: CanvasRenderingContext2D,
  rules: CityRules,
  plan: Plan,
  [width, height]: readonly [number, number],
  { reach = radiusAt(rules, plan.cityRank), marks = [] }: Framing = {},
): (point: Point) => Point {
  const ground = groundOf(rules, plan);
  const scale = Math.min(width, height) / ((2 * reach + 3) * UNIT);
  const isInView = ({ x, z }: Piece): boolean =>
    (Math.abs(x) - 4) * UNIT * scale < width / 2 && (Math.abs(z) - 4) * UNIT * scale < height / 2;
  context.save();
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.fillStyle = WILDS;
  context.fill();
  context.translate(width / 2, height / 2);
  context.scale(scale, scale);
  context.translate(-UNIT / 2, -UNIT / 2);
  paintShapes(context, [...ground.surface, ...ground.borders]);
  paintPieces(context, [...ground.trees.filter(isInView), ...cityPieces(rules, plan)]);
  paintShapes(context, marks);
  context.restore();
  const pixels = scale * UNIT;
  return ({ x, y }) => ({ x: width / 2 + (x - 0.5) * pixels, y: height / 2 + (y - 0.5) * pixels });
}
