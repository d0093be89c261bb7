import { CORNERSTONE, squaredDistance } from '../../engine/city/tiles';
import type { DefenceSurvey } from '../../engine/defence/survey';
import { disc, fill, line, stroke, UNIT, type Shape } from '../shapes';
import { edgedLine, MARK, middleInUnits, rectPath } from './marks';

/** The attackers' camp is far off the map. So many tiles of their way are shown beyond the land. */
const APPROACH = 3;

/** The towers' ranges, paler where they overlap; the wall that none covers; and the weakest point, with the way through it. */
export function defenceMarks({ ranges, bare, weakest }: DefenceSurvey, radius: number): Shape[] {
  const shown = (radius + APPROACH) * (radius + APPROACH);
  const way = weakest.path.filter((tile) => squaredDistance(tile, CORNERSTONE) <= shown);
  const path = way.length < 2 ? '' : line(...way.flatMap(middleInUnits));
  const target = disc(...middleInUnits(weakest.at), 0.8 * UNIT);
  const slashes = bare.map(middleInUnits).map(([x, y]) => line(x - 7, y + 7, x + 7, y - 7));
  return [
    ...ranges.map((range) => fill(rectPath(range), `${MARK.advice}26`)),
    stroke(ranges.map(rectPath), `${MARK.advice}c0`, 1.5),
    ...edgedLine(slashes, MARK.chosen, 3),
    ...edgedLine([path, target], MARK.refused, 3.5),
  ];
}
