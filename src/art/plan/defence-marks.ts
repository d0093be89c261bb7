import { CORNERSTONE, squaredDistance } from '../../engine/city/tiles';
import type { DefenceSurvey } from '../../engine/defence/survey';
import { disc, fill, line, stroke, UNIT, type Shape } from '../shapes';
import { MARK, rectPath } from './marks';

/** The attackers' camp is far off the map. So many tiles of their way are shown beyond the land. */
const APPROACH = 3;
const SHADE = '#171a1cb0';

/** The towers' ranges, paler where they overlap; the wall that none covers; and the weakest point, with the way through it. */
export function defenceMarks({ ranges, bare, weakest }: DefenceSurvey, radius: number): Shape[] {
  const middle = (value: number): number => (value + 0.5) * UNIT;
  const shown = (radius + APPROACH) * (radius + APPROACH);
  const way = weakest.path.filter((tile) => squaredDistance(tile, CORNERSTONE) <= shown);
  const path = way.length < 2 ? '' : line(...way.flatMap(({ x, z }) => [middle(x), middle(z)]));
  const target = disc(middle(weakest.at.x), middle(weakest.at.z), 0.8 * UNIT);
  const slashes = bare.map(({ x, z }) =>
    line(middle(x) - 7, middle(z) + 7, middle(x) + 7, middle(z) - 7),
  );
  return [
    ...ranges.map((range) => fill(rectPath(range), `${MARK.advice}26`)),
    stroke(ranges.map(rectPath), `${MARK.advice}c0`, 1.5),
    stroke(slashes, SHADE, 6),
    stroke(slashes, MARK.chosen, 3),
    stroke([path, target], SHADE, 7),
    stroke([path, target], MARK.refused, 3.5),
  ];
}
