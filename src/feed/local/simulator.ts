import { proxy, releaseProxy, type Remote } from 'comlink';
import type { GameData } from '../../engine/data/game-data';
import type { Scenario } from '../../engine/siege/scenario';
import { WorkerLink } from '../worker-link';
import type { FrameRequest, RehearsalProgress, RehearsalHost } from './rehearsal-host';
import type { SimulatedMoment } from './script-orders';

interface Listener {
  onProgress: (progress: RehearsalProgress) => void;
  onCrash: (cause: Error) => void;
}

/** The page's end of a rehearsal's worker. Ask it for one frame at a time. */
export class Simulator {
  private readonly link: WorkerLink<typeof RehearsalHost>;
  private host?: Remote<RehearsalHost>;
  private revision?: number;

  constructor(
    private readonly data: GameData,
    private readonly listener: Listener,
  ) {
    const thread = new Worker(new URL('./rehearsal.worker.ts', import.meta.url), {
      type: 'module',
    });
    this.link = new WorkerLink(thread, listener.onCrash);
  }

  /** The scenario crosses to the worker only when its revision is new. */
  load(scenario: Scenario, revision: number): Promise<void> {
    return this.link.call(async (Host) => {
      this.host ??= await new Host(this.data, proxy(this.listener.onProgress));
      if (this.revision !== revision) await this.host.load(scenario, revision);
      this.revision = revision;
    });
  }

  /** Of the scenario that was loaded last. */
  frameAt(request: FrameRequest): Promise<SimulatedMoment> {
    return this.link.call(() => this.host!.frameAt(request));
  }

  close(): void {
    this.host?.[releaseProxy]();
    this.link.close();
  }
}
