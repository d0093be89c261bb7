import type { CityRules } from '../data/city-schema';
import { tilesUnder } from './buildings';
import { rectInRadius } from './land';
import type { City } from './plan';
import { CORNERSTONE, tileKey, tilesOf, type PlanRect } from './tiles';

/** A quick test, for searches, of whether a footprint lies on the city's land and on nothing else. */
export function freeLandTest(rules: CityRules, city: City): (rect: PlanRect) => boolean {
  const taken = new Set([CORNERSTONE, ...tilesUnder(rules, city.buildings)].map(tileKey));
  return (rect) =>
    rectInRadius(rules, city.cityRank, rect) &&
    !tilesOf(rect).some((tile) => taken.has(tileKey(tile)));
}
