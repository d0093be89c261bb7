import type { GameData } from '../../engine/data/game-data';
import type { Outcome } from '../../engine/siege/analysis/outcome';
import type { Scenario } from '../../engine/siege/scenario';
import { WorkerLink } from '../worker-link';
import type { Judge } from './trials.worker';

export function startJudge(): WorkerLink<Judge> {
  return new WorkerLink(
    new Worker(new URL('./trials.worker.ts', import.meta.url), { type: 'module' }),
  );
}

/** A worker for each core, started as they are needed. Closing it stops them in mid-battle. */
export class JudgePool {
  private readonly judges: WorkerLink<Judge>[] = [];

  constructor(private readonly data: GameData) {}

  judge(index = 0): WorkerLink<Judge> {
    return (this.judges[index] ??= startJudge());
  }

  /** `onProgress` is given the outcomes up to the first that is missing, so that short battles get no head start. */
  async fight(
    scenarios: Scenario[],
    onProgress: (outcomes: Outcome[]) => void,
  ): Promise<Outcome[]> {
    const finished = new Map<number, Outcome>();
    const inOrder: Outcome[] = [];
    const queue = scenarios.entries();
    const work = async (judge: WorkerLink<Judge>): Promise<void> => {
      for (const [run, scenario] of queue) {
        finished.set(run, await judge.call(({ fight }) => fight(this.data, scenario)));
        while (finished.has(inOrder.length)) inOrder.push(finished.get(inOrder.length)!);
        onProgress([...inOrder]);
      }
    };
    const cores = Math.min(navigator.hardwareConcurrency, scenarios.length);
    await Promise.all(Array.from({ length: cores }, (_, core) => work(this.judge(core))));
    return inOrder;
  }

  close(): void {
    for (const judge of this.judges) judge.close();
  }
}
