import { rankOf, sitesOf, spotOf } from '../../../engine/city/buildings';
import { mainHall } from '../../../engine/city/hall';
import { knownCityRank } from '../../../engine/city/land';
import { emptyPlan } from '../../../engine/city/plan';
import {
  highestHallRank,
  listOfPlan,
  usualList,
  type DesignRequest,
  type ShoppingList,
} from '../../../engine/design/request';
import { usePlanEditor } from '../../../state/plan/editor';
import type { PlanAnalysis } from '../analysis';

/** What the form holds. */
export interface Wishes {
  cityRank: number;
  budget?: number;
  hallRank: number;
  /** Left out, the rank's usual list. */
  wants?: ShoppingList;
  keepsSelection: boolean;
  keepsBuilt: boolean;
}

/** The open plan over again, or the usual town where it has none. */
export function firstWishes({ rules, plan }: PlanAnalysis): Wishes {
  const hall = mainHall(sitesOf(rules, plan.buildings));
  const town = listOfPlan(rules, plan);
  return {
    cityRank: knownCityRank(rules, plan.cityRank),
    budget: plan.budget,
    hallRank: hall ? rankOf(hall.building) : 1,
    wants: Object.keys(town).length > 0 ? town : undefined,
    keepsSelection: true,
    keepsBuilt: true,
  };
}

export function requestOf(
  { rules, plan, standing }: PlanAnalysis,
  { cityRank, budget, hallRank, wants, keepsBuilt, keepsSelection }: Wishes,
  seed: number,
): DesignRequest {
  const built = (keepsBuilt && standing?.buildings) || [];
  const selected = keepsSelection ? usePlanEditor.getState().selection : [];
  // A building that is both is kept once, at its planned rank.
  const buildings = [...new Map([...built, ...selected].map((one) => [spotOf(one), one])).values()];
  return {
    start: { ...emptyPlan(plan.name, plan.plot, cityRank), budget, buildings },
    wants: wants ?? usualList(rules, cityRank),
    hallRank: Math.min(hallRank, highestHallRank(rules, cityRank)) || undefined,
    seed,
  };
}
