import { createContext, use, useMemo } from 'react';
import { hallRoom, type HallRoom } from '../../engine/city/hall-growth';
import { buildOrder, type NoOrder, type BuildOrder } from '../../engine/city/order/order';
import type { Plan, Priority, Standing } from '../../engine/city/plan';
import { startOf } from '../../engine/city/progress/standing';
import { verdictOf, type Verdict } from '../../engine/city/verdict';
import { wallReport, type WallReport } from '../../engine/city/walls/seal';
import { memoised } from '../../engine/memoised';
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
}

export const PlanAnalysisContext = createContext<PlanAnalysis | null>(null);

export function usePlanAnalysis(): PlanAnalysis {
  return use(PlanAnalysisContext)!;
}

export function useAnalysisOf(plan: Plan, readOnly: boolean): PlanAnalysis {
  const rules = useCityRules();
  const priority = usePlanEditor((editor) =>
    readOnly ? editor.sharedPriority : plan.progress?.priority,
  );
  return useMemo(
    () => ({
      rules,
      plan,
      readOnly,
      priority,
      standing: startOf(rules, plan),
      verdict: verdictOf(rules, plan),
      walls: wallReport(rules, plan),
      room: hallRoom(rules, plan),
    }),
    [rules, plan, readOnly, priority],
  );
}

/** It costs more than all the rest, so it is worked out only when asked for. */
export const orderOf = memoised(
  ({ rules, plan, standing, priority, verdict }: PlanAnalysis): BuildOrder | NoOrder =>
    buildOrder(rules, plan, { standing, priority }, verdict),
);

/** The order from the city that stands, if one does and the plan can be reached from it. */
export function orderLeft(analysis: PlanAnalysis): BuildOrder | undefined {
  const order = analysis.standing && orderOf(analysis);
  return order?.reachable ? order : undefined;
}
