import type { AlmanacRules } from '../data/almanac-rules';
import { sumOf } from '../lists';

export interface TownStep {
  town: number;
  total: number;
  /** Over the towns held before this one. */
  average: number;
  /** Undefined for the first step. */
  additional: number | undefined;
}

export interface TownAllowance {
  total: number;
  held: number;
  allowed: number;
  /** The first town that is neither held nor allowed. Undefined past the end of the table. */
  next: (TownStep & { missing: number }) | undefined;
}

export function townSteps({ townPopulations }: AlmanacRules): TownStep[] {
  return townPopulations.map(({ town, total }, row) => {
    const before = townPopulations[row - 1];
    const average = Math.ceil(total / (town - 1));
    return { town, total, average, additional: before && total - before.total };
  });
}

export function townAllowanceOf(
  rules: AlmanacRules,
  populations: readonly number[],
): TownAllowance {
  const steps = townSteps(rules);
  const total = sumOf(populations, (population) => population);
  const held = populations.length;
  const allowed = 1 + steps.filter((step) => step.total <= total).length;
  // An account keeps its towns when its population falls, so it may hold more than it could gain.
  const next = steps.find(({ town }) => town > Math.max(held, allowed));
  return { total, held, allowed, next: next && { ...next, missing: next.total - total } };
}
