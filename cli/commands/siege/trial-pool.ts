import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { GameData } from '../../../src/engine/data/game-data';
import type {
  BattleOutcome,
  Fight,
  TrialScenario,
} from '../../../src/engine/siege/analysis/outcome';

/** Built beside the command, from trial-worker.ts. */
const WORKER_FILE = 'trial-worker.js';

/** A thread for each core, for as long as the job runs. The job must wait for one `fight` before the next. */
export async function withTrialPool<Result>(
  data: GameData,
  job: (fight: Fight) => Promise<Result>,
  onBattle?: () => void,
): Promise<Result> {
  const workers: Worker[] = [];
  const fight: Fight = async (scenarios) => {
    const outcomes: BattleOutcome[] = [];
    const waiting = scenarios.entries();
    const work = async (core: number): Promise<void> => {
      workers[core] ??= new Worker(new URL(WORKER_FILE, import.meta.url), { workerData: data });
      for (const [run, scenario] of waiting) {
        workers[core].postMessage(scenario);
        [outcomes[run]] = (await once(workers[core], 'message')) as [BattleOutcome];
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

export function fightAll(data: GameData, scenarios: TrialScenario[]): Promise<BattleOutcome[]> {
  return withTrialPool(data, (fight) => fight(scenarios));
}
