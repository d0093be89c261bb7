import type { CityRules } from '../data/city-schema';
import { atRank, footprint, nameAndPlace, rankOf, rectsOf, sitesOf, type Site } from './buildings';
import { mainHall } from './hall';
import { inRadius, ranksAfter } from './land';
import type { City } from './plan';
import type { CityNote } from './problem';
import { CORNERSTONE, covers, overlaps, tilesOf, type PlanRect } from './tiles';
import { listOf } from '../words';

export interface HallRoom {
  /** The Hall's index in the plan. */
  hall: number;
  /** Its footprint at its highest rank. */
  rect: PlanRect;
  topRank: number;
  /** The highest rank that it can reach where it stands. */
  reaches: number;
  /** What stands in the way of the higher ranks. */
  note?: CityNote;
}

/** The room that the Hall needs to grow; nothing without a Hall, or with one of the top rank. */
export function hallRoom(
  rules: CityRules,
  city: City,
  sites: readonly Site[] = sitesOf(rules, city.buildings),
): HallRoom | undefined {
  const hall = mainHall(sites);
  if (!hall?.type || rankOf(hall.building) >= hall.type.ranks.length) return undefined;
  const { ranks, name } = hall.type;
  const stages = ranksAfter(rankOf(hall.building), ranks.length).map((rank) => {
    const rect = footprint(rules, atRank(hall.building, rank));
    const cityRank = Math.max(city.cityRank, ranks[rank - 1]!.cityRank);
    const blockers = sites.filter((site) => site !== hall && overlaps(site.rect, rect));
    const outside = tilesOf(rect).filter((tile) => !inRadius(rules, cityRank, tile));
    const blocked = blockers.length + outside.length > 0 || overlaps(rect, CORNERSTONE);
    return { rank, rect, blockers, outside, blocked };
  });
  const room = { hall: hall.index, rect: stages.at(-1)!.rect, topRank: ranks.length };
  const firstBlocked = stages.find(({ blocked }) => blocked);
  if (!firstBlocked) return { ...room, reaches: ranks.length };

  const blockers = [...new Set(stages.flatMap((stage) => stage.blockers))];
  const outside = stages.findLast((stage) => stage.outside.length > 0)?.outside ?? [];
  const taken = [CORNERSTONE, ...rectsOf(blockers)];
  const obstacles = [
    ...(overlaps(room.rect, CORNERSTONE) ? ['the Cornerstone'] : []),
    ...(outside.length > 0 ? ['the edge of the radius'] : []),
    ...blockers.map(({ building }) => nameAndPlace(rules, building)),
  ];
  const note: CityNote = {
    code: 'hall-cannot-grow',
    message: `The ${name} has no room for rank ${firstBlocked.rank}. In the way of its growth: ${listOf(obstacles)}`,
    buildings: blockers.map(({ index }) => index),
    tiles: [
      ...tilesOf(room.rect).filter((tile) => taken.some((rect) => covers(rect, tile))),
      ...outside,
    ],
  };
  return { ...room, reaches: firstBlocked.rank - 1, note };
}
