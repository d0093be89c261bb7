import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { GameData } from '../../../src/engine/data/game-data';
import type { BattleOutcome, TrialScenario } from '../../../src/engine/siege/analysis/outcome';
import { ctrlC } from '../../ctrl-c';

/** Built beside the command, from trial-worker.ts. */
const WORKER_FILE = 'trial-worker.js';

/** The data is sent only when it is new to the thread. */
export interface TrialErrand {
  scenario: TrialScenario;
  data?: GameData;
}

type FightUnder = (scenarios: TrialScenario[], under?: GameData) => Promise<BattleOutcome[]>;

/** A thread for each core, for as long as the job runs. The job must wait for one `fight` before the next. */
export async function withTrialPool<Result>(
  data: GameData,
  job: (fight: FightUnder) => Promise<Result>,
  onBattle?: () => void,
): Promise<Result> {
  const workers: Worker[] = [];
  const known: GameData[] = [];
  const fight: FightUnder = async (scenarios, under = data) => {
    const outcomes: BattleOutcome[] = [];
    const waiting = scenarios.entries();
    const work = async (core: number): Promise<void> => {
      workers[core] ??= new Worker(new URL(WORKER_FILE, import.meta.url));
      for (const [run, scenario] of waiting) {
        const errand: TrialErrand = { scenario, data: known[core] === under ? undefined : under };
        known[core] = under;
        workers[core].postMessage(errand);
        [outcomes[run]] = (await once(workers[core], 'message', { signal: ctrlC })) as [
          BattleOutcome,
        ];
        onBattle?.();
      }
    };
    const cores = Math.min(availableParallelism(), scenarios.length);
    await Promise.all(Array.from({ length: cores }, (_, core) => work(core)));
    return outcomes;
  };
  try {
    return await job(fight);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
