import type { CityRules } from '../data/city-schema';
import { lowestBy } from '../lists';
import { atRank, footprint, rankOf, sitesOf } from './buildings';
import { freeLandTest } from './free-land';
import { hallDuties, hallRankNeeded, mainHall, standInDuties } from './hall';
import { landTiles } from './land';
import type { City, PlacedBuilding } from './plan';
import { CORNERSTONE, squaredDistance } from './tiles';

export interface HallChange {
  /** Left out where the city has no Hall. */
  from?: PlacedBuilding;
  /** Left out where a Hall of that rank fits nowhere. */
  to?: PlacedBuilding;
}

/** What must become of the Hall for the city's rank; nothing if it will do as it is. */
export function neededHall(rules: CityRules, city: City): HallChange | undefined {
  const rank = hallRankNeeded(rules, city.cityRank);
  const from = mainHall(sitesOf(rules, city.buildings))?.building;
  if ((from ? rankOf(from) : 0) >= rank) return undefined;
  const type = rules.buildings.find(({ id, role }) => (from ? id === from.type : role === 'hall'));
  if (!type) return {};

  const buildings = city.buildings.filter((building) => building !== from);
  const isFree = freeLandTest(rules, { ...city, buildings });
  const fits = (hall: PlacedBuilding): boolean => isFree(footprint(rules, hall));
  if (from && fits(atRank(from, rank))) return { from, to: atRank(from, rank) };

  const duties = hallDuties(rules, 1, city.cityRank);
  const spots = landTiles(rules, city.cityRank)
    .map((tile) => atRank({ type: type.id, ...tile }, rank))
    .filter(fits);
  // A Hall that is there moves as little as it can. A new one avoids a temporary Hall, then keeps room to grow.
  const to = lowestBy(spots, (hall) =>
    from
      ? squaredDistance(hall, from)
      : standInDuties(rules, hall, duties).length * 1e6 +
        (fits(atRank(hall, type.ranks.length)) ? 0 : 1e5) +
        squaredDistance(hall, CORNERSTONE),
  );
  return { from, to };
}
