import { atRank, footprint, isUnlocked, rankOf, sitesOf } from '../city/buildings';
import { freeLandTest } from '../city/free-land';
import { hallMove, hallRankNeeded, mainHall } from '../city/hall';
import { hallRoom } from '../city/hall-growth';
import { landTiles, rectInRadius } from '../city/land';
import type { City, PlacedBuilding } from '../city/plan';
import { grownBy, overlaps, type PlanRect } from '../city/tiles';
import type { CityRules } from '../data/city-schema';
import { groupBy } from '../lists';
import type { DesignRequest } from './request';

/** The city's Hall, at the highest rank that it can reach where it stands. */
export function grownHall(rules: CityRules, city: City): PlacedBuilding | undefined {
  const room = hallRoom(rules, city);
  const hall = mainHall(sitesOf(rules, city.buildings))?.building;
  return hall && room ? atRank(hall, room.reaches) : hall;
}

/** The kept buildings with a Hall among them, in each of the best ways that there are. */
export function startsWithHall(
  rules: CityRules,
  { start, hallRank = 1 }: DesignRequest,
  street: PlanRect,
  margin: number,
): PlacedBuilding[][] {
  const { cityRank, buildings } = start;
  const rank = Math.max(hallRank, hallRankNeeded(rules, cityRank));
  const kept = mainHall(sitesOf(rules, buildings))?.building;
  if (kept) {
    const raised = atRank(kept, Math.max(rank, rankOf(kept)));
    return [buildings.map((building) => (building === kept ? raised : building))];
  }
  const type = rules.buildings.find(
    (one) => one.role === 'hall' && isUnlocked(rules, one, 1, cityRank),
  );
  if (!type) return [buildings];

  const isFree = freeLandTest(rules, start);
  const isInside = (rect: PlanRect): boolean =>
    rectInRadius(rules, cityRank, grownBy(rect, margin));
  const spots = landTiles(rules, cityRank)
    .map((tile) => atRank({ type: type.id, ...tile }, rank))
    .filter((hall) => isFree(footprint(rules, hall)) && isInside(footprint(rules, hall)));
  // Each fault outweighs all those after it.
  const faultsOf = (hall: PlacedBuilding): number => {
    const room = footprint(rules, atRank(hall, type.ranks.length));
    const isCramped =
      hallRoom(rules, { cityRank, buildings: [...buildings, hall] })?.note !== undefined ||
      (margin > 0 && !isInside(room));
    const mustMove = hallMove(rules, hall, cityRank) !== undefined;
    return 4 * Number(isCramped) + 2 * Number(mustMove) + Number(overlaps(room, street));
  };
  const byFaults = groupBy(spots, faultsOf);
  return (byFaults.get(Math.min(...byFaults.keys())) ?? []).map((hall) => [...buildings, hall]);
}
