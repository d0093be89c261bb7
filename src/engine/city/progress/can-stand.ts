import type { CityRules } from '../../data/city-schema';
import { checkEdit } from '../edit';
import { ranksAfter } from '../land';
import type { PlacedBuilding, Plan } from '../plan';
import type { ProblemCode } from '../problem';
import { verdictOf } from '../verdict';

const NEEDS_A_HIGHER_RANK = new Set<ProblemCode>(['locked', 'outside-radius', 'too-many']);

/** The lowest city rank, from `cityRank` up to the plan's, at which these buildings can stand. */
export function rankToHold(
  rules: CityRules,
  plan: Plan,
  cityRank: number,
  buildings: PlacedBuilding[],
): number {
  const holds = (rank: number): boolean =>
    !verdictOf(rules, { ...plan, cityRank: rank, buildings }).problems.some(({ code }) =>
      NEEDS_A_HIGHER_RANK.has(code),
    );
  const highest = Math.min(plan.cityRank, rules.cityRanks.length);
  return ranksAfter(cityRank - 1, highest).find(holds) ?? Math.max(cityRank, highest);
}

/** Those that can stand together at this city rank. Of two that cannot, the earlier stays. */
export function standingTogether(
  rules: CityRules,
  plan: Plan,
  cityRank: number,
  buildings: readonly PlacedBuilding[],
): PlacedBuilding[] {
  const city: Plan = { ...plan, cityRank, budget: undefined, buildings: [] };
  for (const building of buildings) {
    const problems = checkEdit(rules, city, { kind: 'build', buildings: [building] });
    if (problems.every(({ code }) => code === 'unknown-building')) city.buildings.push(building);
  }
  return city.buildings;
}
