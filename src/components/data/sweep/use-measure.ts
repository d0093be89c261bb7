import type { Plan } from '../../../engine/city/plan';
import { isBattleKind } from '../../../engine/drafts/sweep/measures';
import { plansThatKeep } from '../../../engine/drafts/sweep/sample';
import { listAt } from '../../../engine/drafts/values';
import type { Scenario } from '../../../engine/siege/scenario';
import { useBatch } from '../../../state/data/batch';
import { generatedPlans } from '../../../state/data/plan-impacts';
import { useDataScreen } from '../../../state/data/screen';
import { useSweepForm } from '../../../state/data/sweep-form';
import type { MeasureMaker } from '../../../state/data/sweeps';
import { useLibrary } from '../../../state/documents/library';
import { plans } from '../../../state/plan/plans';
import { scenarios } from '../../../state/siege/scenarios';
import { useDesign } from '../design';

export interface MeasureChoice {
  ranks: number;
  rank: number;
  sieges: { id: string; document: Scenario }[];
  scenarioId?: string;
  /** None while the libraries load, or the draft has errors. */
  make?: MeasureMaker;
}

/** The outcome that the form names, with its defaults filled in. */
export function useMeasure(): MeasureChoice {
  const { bundled, data, assessment } = useDesign();
  const { kind, runs, ...form } = useSweepForm();
  const generated = useDataScreen((screen) => screen.generated);
  const batch = useBatch().plans;
  const library = useLibrary(plans)?.own;
  const { examples = [], own = [] } = useLibrary(scenarios) ?? {};

  const ranks = listAt(data, ['city-ranks.json']).length;
  const rank = Math.min(form.rank ?? ranks, ranks);
  const sieges = [...examples, ...own];
  const siege = sieges.find(({ id }) => id === form.scenarioId) ?? sieges[0];
  const choice = { ranks, rank, sieges, scenarioId: siege?.id };
  if (assessment?.isValid === false) return choice;
  if (kind === 'gold-to-rank') return { ...choice, make: async () => ({ kind, rank }) };
  if (isBattleKind(kind))
    return { ...choice, make: siege && (async () => ({ kind, runs, scenario: siege.document })) };
  if (!library) return choice;

  const make: MeasureMaker = async (pause) => {
    const given = [...bundled.examples, ...library.map(({ document }) => document), ...batch];
    const sources = [
      ...given.map((plan) => ({ make: () => plan })),
      ...generatedPlans(bundled.city, generated),
    ];
    const legal: Plan[] = [];
    for (const source of sources) {
      const plan = source.make();
      if (plan) legal.push(...plansThatKeep(bundled.city, [plan]));
      await pause();
    }
    return { kind, plans: legal };
  };
  return { ...choice, make };
}
