import type { CityRules } from '../../data/city-schema';
import { groupBy } from '../../lists';
import { lossOf, maximumOf, rankOf, sitesOf, type Site } from '../buildings';
import { countKey, worstExcess } from '../counts';
import { hallDuties, mainHall, standInDuties } from '../hall';
import type { City, PlacedBuilding } from '../plan';
import { overlaps, tileKey } from '../tiles';
import { chooseStandIns, type StandIn } from './stand-ins';

/** From a standing city to a plan. A building that must be rebuilt is in `demolish` and `build`. */
export interface CityDifference {
  keep: PlacedBuilding[];
  /** At their planned rank. */
  upgrade: PlacedBuilding[];
  build: PlacedBuilding[];
  demolish: PlacedBuilding[];
}

/** Decides what stays: all that the plan wants where it is, unless a Hall or a count needs it gone. */
export function decideWhatStays(
  rules: CityRules,
  start: City,
  plan: City,
): { difference: CityDifference; standIns: StandIn[] } {
  const standing = sitesOf(rules, start.buildings);
  const planned = sitesOf(rules, plan.buildings);
  const hall = mainHall(planned);
  const rankUps = hallDuties(rules, start.cityRank, plan.cityRank);
  const duties = hall ? standInDuties(rules, hall.building, rankUps) : [];

  const plannedAt = new Map(planned.map((site) => [tileKey(site.rect), site]));
  const goalOf = (site: Site): Site | undefined => plannedAt.get(tileKey(site.rect));
  const wanted = standing.filter((site) => {
    const goal = goalOf(site);
    const yieldsToStandIn = duties.length > 0 && site.type?.role === 'hall';
    return (
      goal &&
      goal.type === site.type &&
      rankOf(site.building) <= rankOf(goal.building) &&
      !yieldsToStandIn
    );
  });
  const standIns = chooseStandIns(rules, duties, { standing, kept: wanted, planned });
  const clear = wanted.filter((site) => !standIns.some(({ rect }) => overlaps(rect, site.rect)));

  const clearByCount = groupBy(clear, ({ type }) => countKey(type!));
  const kept = new Set(
    [...groupBy(planned, ({ type }) => countKey(type!))].flatMap(([key, group]) => {
      const there = clearByCount.get(key) ?? [];
      const reached = new Set(there.map(goalOf));
      const missing = group.filter((site) => !reached.has(site));
      return keptOfGroup(rules, plan.cityRank, there, missing);
    }),
  );

  const difference: CityDifference = { keep: [], upgrade: [], build: [], demolish: [] };
  const rankNow = new Map([...kept].map((site) => [goalOf(site), rankOf(site.building)]));
  for (const site of planned) {
    const rank = rankNow.get(site);
    const deed = !rank ? 'build' : rank < rankOf(site.building) ? 'upgrade' : 'keep';
    difference[deed].push(site.building);
  }
  difference.demolish = standing.filter((site) => !kept.has(site)).map(({ building }) => building);
  return { difference, standIns };
}

/**
 * A type with a low maximum can be added only while its group is small, so some of the group may
 * have to go and come back. This takes the fewest, and of those the cheapest: for a given number,
 * the sets that can all be rebuilt form a matroid, in which taking the cheapest first is exact.
 */
function keptOfGroup(rules: CityRules, cityRank: number, there: Site[], missing: Site[]): Site[] {
  const maximumAt = ({ type }: Site): number => maximumOf(rules, type!, cityRank);
  const cheapestFirst = there.toSorted(
    (a, b) => lossOf(rules, a.building) - lossOf(rules, b.building),
  );
  for (let count = 0; count < there.length; count++) {
    const fits = (rebuilt: Site[]): boolean =>
      !worstExcess([...missing, ...rebuilt].map(maximumAt), there.length - count);
    if (!fits([])) continue;
    const rebuilt: Site[] = [];
    for (const site of cheapestFirst) {
      if (rebuilt.length < count && fits([...rebuilt, site])) rebuilt.push(site);
    }
    if (rebuilt.length === count) return there.filter((site) => !rebuilt.includes(site));
  }
  return [];
}
