import { loadGameData } from '../../engine/data/game-data';
import { create } from 'zustand';
import { readerOf } from '../../engine/drafts/registry';
import { DEFENDERS } from '../../engine/drafts/sweep/measures';
import type { DataSet } from '../../engine/drafts/values';
import type { BattleOutcome } from '../../engine/siege/analysis/outcome';
import { usualBattles } from '../../engine/siege/analysis/trials';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import { compileMap } from '../../engine/siege/map/compile';
import type { Scenario } from '../../engine/siege/scenario';
import { TrialPool } from '../../feed/trials/pool';
import { messageOf } from '../toasts';

export interface SiegeImpact {
  name: string;
  before: BattleOutcome[];
  after: BattleOutcome[];
  /** The map before and after, since a draft may move a gate. */
  fields: Battlefield[];
  /** Why it cannot be fought. */
  failure?: string;
}

interface SiegeImpacts {
  /** The draft's data as it was when the battles were fought. */
  data?: DataSet;
  results: SiegeImpact[];
  job?: { done: number; total: number; pools: TrialPool[] };
}

export const useSiegeImpacts = create<SiegeImpacts>(() => ({ results: [] }));

/** The scenarios that are finished are kept. */
export function stopSieges(): void {
  for (const pool of useSiegeImpacts.getState().job?.pools ?? []) pool.close();
  useSiegeImpacts.setState({ job: undefined });
}

/** Fights each scenario on the same seeds under both sets of data. */
export async function compareSieges(
  data: { before: DataSet; after: DataSet },
  scenarios: Scenario[],
  runs: number,
): Promise<void> {
  const sets = await Promise.all(
    [data.after, data.before].map((set) => loadGameData(readerOf(set))),
  );
  stopSieges();
  const pools = sets.map((set) => new TrialPool(set));
  const total = scenarios.length * pools.length * runs;
  const isCurrent = (): boolean => useSiegeImpacts.getState().job?.pools === pools;
  useSiegeImpacts.setState({ data: data.after, results: [], job: { done: 0, total, pools } });

  for (const [index, scenario] of scenarios.entries()) {
    const fight = (side: number): Promise<BattleOutcome[]> =>
      pools[side]!.fight(usualBattles(sets[side]!, scenario, DEFENDERS, runs), ({ length }) => {
        const done = (index * pools.length + side) * runs + length;
        if (isCurrent()) useSiegeImpacts.setState({ job: { done, total, pools } });
      });
    const result: SiegeImpact = { name: scenario.name, before: [], after: [], fields: [] };
    try {
      // The draft first, since it is the one under which a scenario may no longer work.
      result.after = await fight(0);
      result.before = await fight(1);
      result.fields = sets.toReversed().map((set) => compileMap(set, scenario.map));
    } catch (error) {
      result.failure = messageOf(error);
    }
    if (!isCurrent()) return;
    useSiegeImpacts.setState(({ results }) => ({ results: [...results, result] }));
  }
  stopSieges();
}
