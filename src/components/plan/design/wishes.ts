import { rankOf, sitesOf } from '../../../engine/city/buildings';
import { mainHall } from '../../../engine/city/hall';
import { knownCityRank } from '../../../engine/city/land';
import {
  highestHallRank,
  listOfPlan,
  usualList,
  type DesignRequest,
  type ShoppingList,
} from '../../../engine/design/request';
import { joined } from '../../../state/plan/design';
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
  const buildings = joined(
    (keepsBuilt && standing?.buildings) || [],
    keepsSelection ? usePlanEditor.getState().selection : [],
  );
  const { format, version, name, plot } = plan;
  return {
    start: { format, version, name, plot, cityRank, budget, buildings },
    wants: wants ?? usualList(rules, cityRank),
    hallRank: Math.min(hallRank, highestHallRank(rules, cityRank)) || undefined,
    seed,
  };
}
