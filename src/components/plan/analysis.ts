import { createContext, use, useMemo } from 'react';
import { hallRoom, type HallRoom } from '../../engine/city/hall-growth';
import { leftToPay } from '../../engine/city/order/left-to-pay';
import { buildOrder, type NoOrder, type BuildOrder } from '../../engine/city/order/order';
import type { Plan, Priority, Standing } from '../../engine/city/plan';
import { startOf } from '../../engine/city/progress/standing';
import { verdictOf, type Verdict } from '../../engine/city/verdict';
import { wallReport, type WallReport } from '../../engine/city/walls/seal';
import { useCityRules } from '../../state/city-rules';
import { usePlanEditor } from '../../state/plan/editor';
import type { Board } from '../../state/plan/tools';

/** The open plan and all that the engine says of it, worked out once for map and panels. */
export interface PlanAnalysis extends Board {
  readOnly: boolean;
  verdict: Verdict;
  walls: WallReport;
  room?: HallRoom;
  priority?: Priority;
  /** What is built on the plan's plot. */
  standing?: Standing;
  /** Only while its tab is open, or a city stands. */
  order?: BuildOrder | NoOrder;
  /** What is left to pay, where a city stands from which the plan can be reached. */
  remaining?: Pick<Verdict, 'gold' | 'breakdown'>;
}

export const PlanAnalysisContext = createContext<PlanAnalysis | null>(null);

export function usePlanAnalysis(): PlanAnalysis {
  return use(PlanAnalysisContext)!;
}

export function useAnalysisOf(plan: Plan, readOnly: boolean): PlanAnalysis {
  const rules = useCityRules();
  const wantsOrder = usePlanEditor(({ tab }) => tab === 'order');
  const priority = usePlanEditor((editor) =>
    readOnly ? editor.sharedPriority : plan.progress?.priority,
  );
  return useMemo(() => {
    const verdict = verdictOf(rules, plan);
    const standing = startOf(rules, plan);
    const order =
      wantsOrder || standing ? buildOrder(rules, plan, { standing, priority }, verdict) : undefined;
    return {
      rules,
      plan,
      readOnly,
      priority,
      standing,
      verdict,
      walls: wallReport(rules, plan),
      room: hallRoom(rules, plan),
      order,
      remaining:
        standing && order?.reachable
          ? { gold: order.gold, breakdown: leftToPay(rules, order) }
          : undefined,
    };
  }, [rules, plan, readOnly, priority, wantsOrder]);
}
