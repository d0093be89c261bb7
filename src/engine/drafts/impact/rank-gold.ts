import { footprint } from '../../city/buildings';
import { hallDuties, standInSpots, type HallDuty } from '../../city/hall';
import { ranksAfter, rectInRadius } from '../../city/land';
import { emptyPlan, type PlacedBuilding, type Plan } from '../../city/plan';
import { verdictOf } from '../../city/verdict';
import type { BuildingType, CityRules } from '../../data/city-schema';
import { formatNumber } from '../../words';
import type { RulesPair } from './plans';

export function emptyCity(rules: CityRules, name: string, cityRank: number): Plan {
  return emptyPlan(name, rules.plots[0]!.id, cityRank);
}

/** For each city rank, the cost of a city with only the Hall that it needs; nothing if none is legal. */
export function goldToReachRanks(rules: CityRules): (number | undefined)[] {
  let isReached = true;
  return ranksAfter(0, rules.cityRanks.length).map((cityRank) => {
    const costs = (isReached ? barestLayouts(rules, cityRank) : [])
      .map((buildings) => verdictOf(rules, { ...emptyCity(rules, '', cityRank), buildings }))
      .flatMap(({ legal, gold }) => (legal ? [gold] : []));
    isReached = costs.length > 0;
    return isReached ? Math.min(...costs) : undefined;
  });
}

function barestLayouts(rules: CityRules, cityRank: number): PlacedBuilding[][] {
  const duties = hallDuties(rules, 1, cityRank);
  if (duties.length === 0) return [[]];
  const spotFor = (type: BuildingType, served: HallDuty[]): PlacedBuilding | undefined => {
    // The search looks the type up for every tile, so it is given no others to look through.
    const alone = { ...rules, buildings: [type] };
    for (const hall of standInSpots(alone, type.id, served)) {
      if (rectInRadius(alone, cityRank, footprint(alone, hall))) return hall;
    }
    return undefined;
  };
  return rules.buildings
    .filter(({ role }) => role === 'hall')
    .flatMap((type) => {
      const hall = spotFor(type, duties) ?? spotFor(type, duties.slice(-1));
      return hall ? [[hall]] : [];
    });
}

export interface RankGold {
  rank: number;
  before?: number;
  after?: number;
}

export function goldByRank(rules: RulesPair): RankGold[] {
  const [before, after] = [goldToReachRanks(rules.before), goldToReachRanks(rules.after)];
  return ranksAfter(0, Math.max(before.length, after.length)).map((rank) => ({
    rank,
    before: before[rank - 1],
    after: after[rank - 1],
  }));
}

export function rankGoldInWords({ rank, before, after }: RankGold): string {
  const [was, is] = [before, after].map((gold) =>
    gold === undefined ? 'cannot be reached' : `${formatNumber(gold)} gold`,
  );
  return `Reaching rank ${rank}: ${was === is ? is : `${was} → ${is}`}`;
}
