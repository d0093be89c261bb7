import type { CityRules } from '../../data/city-schema';
import { sumOf } from '../../lists';
import { atRank, findType, isUnlocked, lossOf, rankOf, spotOf, totalPriceOf } from '../buildings';
import { rankUpGold } from '../land';
import { buildingOf, type BuildStep } from '../order/crew';
import type { PlacedBuilding, Plan, Progress, Standing } from '../plan';
import { standingTogether } from './can-stand';
import { startOf, withStanding } from './standing';

/** Takes back steps that are done, and whatever could not stand without them. */
export function untick(rules: CityRules, plan: Plan, steps: readonly BuildStep[]): Progress {
  const before = startOf(rules, plan);
  const after = steps.reduce(
    (standing, step) => standing && without(rules, plan, standing, step),
    before,
  );
  return withStanding(plan, after, goldSpentOn(rules, after) - goldSpentOn(rules, before));
}

function without(
  rules: CityRules,
  plan: Plan,
  standing: Standing,
  step: BuildStep,
): Standing | undefined {
  if (step.action === 'charter') return undefined;
  if (step.action === 'plant') return { cityRank: 1, buildings: [], planted: false };
  const building = buildingOf(step);
  if (!building) {
    const cityRank = step.cityRank - 1;
    const lowered = standing.buildings.map((built) => highestUnlocked(rules, built, cityRank));
    return { ...standing, cityRank, buildings: standingTogether(rules, plan, cityRank, lowered) };
  }
  const isOther = (other: PlacedBuilding): boolean => spotOf(other) !== spotOf(building);
  const others = standing.buildings.filter(isOther);
  const rubble = standing.rubble?.filter(isOther);
  if (step.action === 'build') return { ...standing, buildings: others, rubble };
  const back = step.action === 'upgrade' ? atRank(building, rankOf(building) - 1) : building;
  return {
    ...standing,
    buildings: standingTogether(rules, plan, standing.cityRank, [back, ...others]),
    rubble,
  };
}

function highestUnlocked(
  rules: CityRules,
  building: PlacedBuilding,
  cityRank: number,
): PlacedBuilding {
  const type = findType(rules, building.type);
  let rank = rankOf(building);
  while (rank > 1 && type && !isUnlocked(rules, type, rank, cityRank)) rank--;
  return atRank(building, rank);
}

function goldSpentOn(rules: CityRules, standing: Standing | undefined): number {
  if (!standing) return 0;
  const { planted, cityRank, buildings, rubble = [] } = standing;
  return (
    rules.charter.gold +
    (planted === false ? 0 : rules.land.cornerstoneGold) +
    rankUpGold(rules, 1, cityRank) +
    totalPriceOf(rules, buildings) +
    sumOf(rubble, (building) => lossOf(rules, building))
  );
}
