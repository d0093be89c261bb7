import { isUnlocked, maximumOf, priceOf } from '../../city/buildings';
import { ranksAfter } from '../../city/land';
import { cityTables, type BuildingType, type CityRules } from '../../data/city-schema';
import { isSame } from '../../same';
import { uncheckedRulesOf } from '../registry';
import { listAt, type DataSet } from '../values';
import type { RulesPair } from './plans';

/** Enough of the rules to draw and price this one building, whatever errors the other rows have. */
export function rulesForOne(data: DataSet, row: unknown): CityRules | undefined {
  const { data: buildings } = cityTables.buildings.safeParse([row]);
  const cityRanks = listAt(data, ['city-ranks.json']) as CityRules['cityRanks'];
  return buildings && { ...uncheckedRulesOf(data), cityRanks, buildings };
}

/** For each city rank, the gold for as many of the building as it allows, each at the highest rank. */
export function costCurve(rules: CityRules, type: BuildingType): number[] {
  const alone = { ...rules, buildings: [type] };
  return ranksAfter(0, rules.cityRanks.length).map((cityRank) => {
    const rank = type.ranks.filter((_, index) =>
      isUnlocked(alone, type, index + 1, cityRank),
    ).length;
    return maximumOf(alone, type, cityRank) * priceOf(alone, { type: type.id, x: 0, z: 0, rank });
  });
}

export interface CostChange {
  name: string;
  /** Empty for a new building. */
  before: number[];
  after: number[];
}

/** The buildings whose cost curve is new or has moved. A new city rank alone moves none. */
export function costChanges({ before, after }: RulesPair): CostChange[] {
  const old = new Map(before.buildings.map((type) => [type.id, costCurve(before, type)]));
  return after.buildings
    .map((type) => ({
      name: type.name,
      before: old.get(type.id) ?? [],
      after: costCurve(after, type),
    }))
    .filter(
      (change) =>
        change.before.length === 0 ||
        !isSame(
          change.before.slice(0, change.after.length),
          change.after.slice(0, change.before.length),
        ),
    );
}
