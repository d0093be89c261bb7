import type { GameData } from '../../engine/data/game-data';
import type { BattleOutcome, TrialScenario } from '../../engine/siege/analysis/outcome';
import { WorkerLink } from '../worker-link';
import type { TrialWorker } from './trials.worker';

export function startTrialWorker(): WorkerLink<TrialWorker> {
  return new WorkerLink(
    new Worker(new URL('./trials.worker.ts', import.meta.url), { type: 'module' }),
  );
}

/** A worker for each core, started as they are needed. Closing it stops them in mid-battle. */
export class TrialPool {
  private readonly workers: WorkerLink<TrialWorker>[] = [];

  constructor(private data: GameData) {}

  worker(index = 0): WorkerLink<TrialWorker> {
    return (this.workers[index] ??= this.withData(startTrialWorker()));
  }

  /** For the battles from here on. None may be running. */
  changeData(data: GameData): void {
    if (data === this.data) return;
    this.data = data;
    this.workers.forEach((worker) => this.withData(worker));
  }

  /** `onProgress` is given the outcomes up to the first that is missing, so that short battles get no head start. */
  async fight(
    scenarios: TrialScenario[],
    onProgress?: (outcomes: BattleOutcome[]) => void,
  ): Promise<BattleOutcome[]> {
    const finished = new Map<number, BattleOutcome>();
    const inOrder: BattleOutcome[] = [];
    const queue = scenarios.entries();
    const work = async (worker: WorkerLink<TrialWorker>): Promise<void> => {
      for (const [run, scenario] of queue) {
        finished.set(run, await worker.call(({ fight }) => fight(scenario)));
        while (finished.has(inOrder.length)) inOrder.push(finished.get(inOrder.length)!);
        onProgress?.([...inOrder]);
      }
    };
    const cores = Math.min(navigator.hardwareConcurrency, scenarios.length);
    await Promise.all(Array.from({ length: cores }, (_, core) => work(this.worker(core))));
    return inOrder;
  }

  close(): void {
    for (const worker of this.workers) worker.close();
  }

  /** Calls arrive in order, so nothing need wait for this one. If the worker dies, the next call says so. */
  private withData(worker: WorkerLink<TrialWorker>): WorkerLink<TrialWorker> {
    worker.call(({ setData }) => setData(this.data)).catch(() => {});
    return worker;
  }
}
