import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { GameData } from '../../../src/engine/data/game-data';
import type { BattleOutcome } from '../../../src/engine/siege/analysis/outcome';
import type { Scenario } from '../../../src/engine/siege/scenario';

/** Built beside the command, from trial-worker.ts. */
const WORKER_FILE = 'trial-worker.js';

/** Fights the scenarios on a thread for each core, and gives their outcomes in the same order. */
export async function fightAll(data: GameData, scenarios: Scenario[]): Promise<BattleOutcome[]> {
  const outcomes: BattleOutcome[] = [];
  const waiting = scenarios.entries();
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url), { workerData: data });
    for (const [run, scenario] of waiting) {
      worker.postMessage(scenario);
      [outcomes[run]] = (await once(worker, 'message')) as [BattleOutcome];
    }
    await worker.terminate();
  };
  await Promise.all(
    Array.from({ length: Math.min(availableParallelism(), scenarios.length) }, work),
  );
  return outcomes;
}
