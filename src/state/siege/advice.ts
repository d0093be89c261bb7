import { create } from 'zustand';
import { isSame } from '../../engine/same';
import { advise, ADVICE_BATTLES, ideasFor } from '../../engine/siege/advice/advise';
import { battlesToDiagnose, diagnose, type Diagnosis } from '../../engine/siege/advice/diagnose';
import { withIdeas, type Idea } from '../../engine/siege/advice/idea';
import type { OddsQuestion } from '../../engine/siege/advice/paired';
import type { Fight } from '../../engine/siege/analysis/outcome';
import type { Price } from '../../engine/siege/model/fields';
import { hasSameBattle } from '../../engine/siege/rehearsal/revision';
import type { Scenario } from '../../engine/siege/scenario';
import type { TrialPool } from '../../feed/trials/pool';
import { useSiegeEditor } from './editor';
import { startJob, useOdds, type PlanSearch } from './odds';
import { editScenario } from './scenarios';
import { useViewing } from './viewing';

export type SearchName = 'plans' | 'upgrades';

export const useAdviceSettings = create<{ battles: number } & Price>(() => ({
  battles: ADVICE_BATTLES.usual,
  zen: 30_000_000,
  jewels: 30,
}));

/** Counts the battles of all its batches together. */
function counting(pool: TrialPool, advance: (done: number) => void): Fight {
  let done = 0;
  return async (scenarios) => {
    const outcomes = await pool.fight(scenarios, ({ length }) => advance(done + length));
    done += outcomes.length;
    return outcomes;
  };
}

export function searchFor(name: SearchName, question: OddsQuestion): void {
  const { battles, ...budget } = useAdviceSettings.getState();
  const show = (found: Pick<PlanSearch, 'leader' | 'advice'>): void =>
    useOdds.setState((odds) => ({ [name]: { takings: [], ...odds[name], ...question, ...found } }));
  startJob(question, name, battles, async (pool, advance) => {
    const ideas = ideasFor(question, name === 'upgrades' ? budget : undefined);
    const fight = counting(pool, advance);
    const onLeader = (leader: Idea[]): void => show({ leader });
    show({ leader: [], advice: await advise(question, { ideas, battles, fight, onLeader }) });
  });
}

export function askWhyWeLose(question: OddsQuestion): void {
  const { runs } = useOdds.getState();
  const show = (found: Diagnosis): void =>
    useOdds.setState({ diagnosis: { ...question, ...found } });
  startJob(question, 'diagnosis', battlesToDiagnose(question, runs), async (pool, advance) =>
    show(await diagnose(question, runs, counting(pool, advance), show)),
  );
}

/** The scenario that the search's plans go into. One that was just taken gives way to the next. */
export function baseFor(search: PlanSearch, present: Scenario): Scenario {
  return search.takings.find(({ after }) => isSame(present, after))?.before ?? present;
}

export function isTaken(search: PlanSearch, ideas: Idea[], present: Scenario): boolean {
  return hasSameBattle(present, withIdeas(search.scenario, search.ours, ideas));
}

/** One edit, so one undo. */
export function takePlan(name: SearchName, before: Scenario, ideas: Idea[]): void {
  const search = useOdds.getState()[name]!;
  const after = withIdeas(before, search.ours, ideas);
  if (!editScenario(() => after)) return;
  useOdds.setState({ [name]: { ...search, takings: [...search.takings, { before, after }] } });
  useSiegeEditor.setState({ phase: undefined });
  useViewing.setState({ watching: undefined });
}
