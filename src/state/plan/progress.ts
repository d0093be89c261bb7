import type { ChecklistRow } from '../../engine/city/order/checklist';
import type { Standing } from '../../engine/city/plan';
import { withStanding } from '../../engine/city/progress/standing';
import { tick } from '../../engine/city/progress/tick';
import { untick } from '../../engine/city/progress/untick';
import type { CityRules } from '../../engine/data/city-schema';
import { editPlan, offerUndo, plans } from './plans';

export function setStanding(standing: Standing | undefined): void {
  editPlan((plan) => ({ progress: withStanding(plan, standing) }));
}

/** Replaces what is built, and tells the user if that discards ticks or marks. */
export function replaceStanding(standing: Standing | undefined): void {
  const { standing: old, ticks } = plans.session?.present.progress ?? {};
  setStanding(standing);
  if (old || ticks?.length)
    offerUndo(`Your ticks and marks are ${standing ? 'replaced' : 'cleared'}.`);
}

export function toggleRow(rules: CityRules, { steps, toDo }: ChecklistRow): void {
  editPlan((plan) => ({ progress: (toDo ? tick : untick)(rules, plan, steps) }));
}
