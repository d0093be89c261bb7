import { loadExamplePlans } from '../../engine/city/examples';
import { rulesFingerprint, stampPlan } from '../../engine/city/made-under';
import { emptyPlan, planKind, sharedPart, type Plan, type Progress } from '../../engine/city/plan';
import type { Drawing } from '../../engine/drawing/drawing';
import { fetchCityRules } from '../city-rules';
import { dataQuery } from '../data-files';
import { DocumentStore } from '../documents/store';
import { queryClient } from '../query-client';
import { dismissToast, toast, useToasts } from '../toasts';

const linkCodec = (): Promise<typeof import('../../engine/city/link/plan-link')> =>
  import('../../engine/city/link/plan-link');

export const plans = new DocumentStore<Plan>({
  kind: planKind,
  path: '/plan',
  examples: () => queryClient.fetchQuery(dataQuery('example-plans', loadExamplePlans)),
  blank: async () => emptyPlan('New city', (await fetchCityRules()).plots[0]!.id, 1),
  toLink: async (plan, base) =>
    (await linkCodec()).writePlanLink(await fetchCityRules(), base, plan),
  fromLink: async (payload) => (await linkCodec()).readPlanLink(await fetchCityRules(), payload),
  forSharing: sharedPart,
  async stamp(plan) {
    // Broken game data must not cost a save.
    const rules = await fetchCityRules().catch(() => undefined);
    if (!rules) return plan;
    // Other rules stay on record until the player has seen the notice about them; see `editPlan`.
    const isForeign = plan.madeUnder && plan.madeUnder.fingerprint !== rulesFingerprint(rules);
    return isForeign ? plan : stampPlan(rules, plan);
  },
});

/** Edits the open plan, which from then on counts as made under the present rules. */
export function editPlan(change: (plan: Plan) => Partial<Plan>): void {
  const plan = plans.session?.present;
  if (plan) plans.edit(() => ({ ...plan, ...change(plan), madeUnder: undefined }));
}

/** No rule reads a drawing, so the plan stays on record as made under the same rules. */
export function setPlanDrawing(shapes: Drawing): void {
  plans.edit((plan) => ({ ...plan, drawing: shapes.length > 0 ? shapes : undefined }));
}

/** Says what the last edit did, with an Undo. The toast closes at the next edit, since Undo would then revert that one. */
export function offerUndo(message: string): void {
  const made = plans.session?.present;
  toast(message, { action: { label: 'Undo', run: () => plans.undo() } });
  const { id } = useToasts.getState().at(-1)!;
  const unsubscribe = plans.state.subscribe(() => {
    if (plans.session?.present === made) return;
    dismissToast(id);
    unsubscribe();
  });
}

export function editProgress(change: Partial<Progress>): void {
  editPlan(({ progress }) => ({ progress: { ...progress, ...change } }));
}
