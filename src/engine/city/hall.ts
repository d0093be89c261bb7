import type { CityRules } from '../data/city-schema';
import { lowestBy } from '../lists';
import { atRank, findType, footprint, isUnlocked, lossOf, rankOf, type Site } from './buildings';
import { knownCityRank, landTiles, ranksAfter, rectInRadius } from './land';
import type { PlacedBuilding } from './plan';
import { CORNERSTONE, overlaps } from './tiles';

/** The Hall that counts for rank-ups: the one of the highest rank. */
export function mainHall(sites: readonly Site[]): Site | undefined {
  const halls = sites.filter(({ type }) => type?.role === 'hall');
  return lowestBy(halls, ({ building }) => -rankOf(building));
}

/** A rank-up that needs a Hall, which must stand while the city is still at rank `from`. */
export interface HallDuty {
  from: number;
  hallRank: number;
}

export function hallDuties(rules: CityRules, from: number, to: number): HallDuty[] {
  let hallRank = 0;
  return ranksAfter(from, knownCityRank(rules, to)).flatMap((cityRank) => {
    // A Hall never shrinks, so it serves a later rank-up at no less than its earlier rank.
    hallRank = Math.max(hallRank, rules.cityRanks[cityRank - 1]!.hallRank);
    return hallRank > 0 ? [{ from: cityRank - 1, hallRank }] : [];
  });
}

export function hallRankNeeded(rules: CityRules, cityRank: number): number {
  return hallDuties(rules, 1, cityRank).at(-1)?.hallRank ?? 0;
}

/** Whether a Hall on this spot can be raised in time for the rank-up, other buildings aside. */
export function canServe(rules: CityRules, hall: PlacedBuilding, duty: HallDuty): boolean {
  const type = findType(rules, hall.type)!;
  const rect = footprint(rules, atRank(hall, duty.hallRank));
  return (
    duty.hallRank <= type.ranks.length &&
    isUnlocked(rules, type, duty.hallRank, duty.from) &&
    rectInRadius(rules, duty.from, rect)
  );
}

/** The first duties, up to the last one that the planned Hall cannot serve. */
export function standInDuties(
  rules: CityRules,
  hall: PlacedBuilding,
  duties: readonly HallDuty[],
): HallDuty[] {
  return duties.slice(0, duties.findLastIndex((duty) => !canServe(rules, hall, duty)) + 1);
}

/** Every spot on which a temporary Hall could serve all these duties, at its last rank. */
export function* standInSpots(
  rules: CityRules,
  type: string,
  duties: readonly HallDuty[],
): Generator<PlacedBuilding, undefined> {
  for (const tile of landTiles(rules, duties[0]!.from)) {
    const hall = atRank({ type, ...tile }, duties.at(-1)!.hallRank);
    const serves = duties.every((duty) => canServe(rules, hall, duty));
    if (serves && !overlaps(footprint(rules, hall), CORNERSTONE)) yield hall;
  }
}

export interface HallMove {
  /** The city rank at which the planned spot comes into use. */
  atCityRank: number;
  /** The rank that the temporary Hall reaches. */
  hallRank: number;
  loss: number;
  /** False when the game data leaves no spot for a temporary Hall either. */
  possible: boolean;
}

/** The move that a city built from nothing needs, if its Hall's spot comes in reach too late. */
export function hallMove(
  rules: CityRules,
  hall: PlacedBuilding,
  cityRank: number,
): HallMove | undefined {
  const duties = standInDuties(rules, hall, hallDuties(rules, 1, cityRank));
  const last = duties.at(-1);
  return (
    last && {
      atCityRank: last.from + 1,
      hallRank: last.hallRank,
      loss: lossOf(rules, atRank(hall, last.hallRank)),
      possible: !standInSpots(rules, hall.type, duties).next().done,
    }
  );
}
