import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { RoomBattle } from '../../src/engine/siege/net/live/room-state';
import { clamp } from '../../src/engine/numbers';
import type { Situation } from '../../src/engine/siege/net/protocol/situation';
import type { ErrandView, MarkerView } from '../../src/engine/siege/model/view';
import { partsOf, type Input } from '../../src/engine/siege/model/command';
import { withErrand } from '../../src/engine/siege/net/live/errands';
import { headcountOf } from '../../src/engine/siege/scenario';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../../src/engine/siege/time';
import { sumOf } from '../../src/engine/lists';
import type { StepRequest, WorkerSetup, WorkerStep } from '../battle-worker';
import type { ServerContext } from '../context';
import { joinHistoryTexts, type HistoryText } from './history';

/** The host's view comes less often as it grows: four times a second, down to once. */
const VIEW_MS = { least: 250, most: 1000, perPlayer: 1 };

type Pace = Pick<RoomBattle, 'speed' | 'paused' | 'lastTick' | 'calls'>;

interface FightListener {
  isWatched(): boolean;
  onStep(step: WorkerStep, isFirst: boolean): void;
  onFailure(error: unknown): void;
}

/** A battle in progress. Its clock is here, on the main thread; the simulator follows it and is never waited for. */
export class RoomFight {
  /** Undefined until the simulator has caught up with a resumed battle. */
  latest?: WorkerStep;
  private readonly worker: Worker;
  private readonly endTick: number;
  private readonly viewMs: number;
  private clockMs: number;
  private readAt = 0;
  private viewed?: { at: number; tick: number };
  private isBusy = false;
  private isStopped = false;
  private unsent: Input[] = [];
  /** Inputs that the simulator has not yet confirmed running. */
  private unrun: Input[];

  constructor(
    private readonly context: ServerContext,
    workerData: WorkerSetup,
    public history: HistoryText,
    private pace: Pace,
    private readonly listener: FightListener,
  ) {
    const { setup, tick } = workerData;
    const { scenario } = setup.welcome;
    const players = sumOf(scenario.alliances, headcountOf);
    this.viewMs = clamp(players * VIEW_MS.perPlayer, VIEW_MS.least, VIEW_MS.most);
    this.endTick = scenario.minutes! * 60 * TICKS_PER_SECOND;
    this.clockMs = tick * MS_PER_TICK;
    this.unrun = setup.inputs;
    this.worker = new Worker(join(context.workerFolder, 'battle-worker.js'), { workerData });
    this.worker.on('message', (step: WorkerStep) => this.receive(step));
    this.worker.on('error', (error) => listener.onFailure(error));
    this.pump();
  }

  /** Never less than a tick that the simulator was sent, so an input stamped with it is never too late. */
  readClock(): number {
    const now = this.context.now();
    const { speed, paused, lastTick = this.endTick } = this.pace;
    if (this.latest && !paused) this.clockMs += Math.max(now - this.readAt, 0) * speed;
    this.readAt = now;
    return Math.min(Math.floor(this.clockMs / MS_PER_TICK), lastTick);
  }

  setPace(pace: Pace): void {
    this.readClock();
    this.pace = pace;
    this.pump();
  }

  give(input: Input): void {
    this.unsent.push(input);
    this.unrun.push(input);
  }

  /** The latest situation, with the orders that have been relayed since. */
  situation(): Situation | undefined {
    const situation = this.latest?.situation;
    if (!situation || this.unrun.length === 0) return situation;
    const all = [...situation.markers, ...this.unrunMarkers()];
    return { ...situation, markers: [...new Map(all.map((one) => [slotOf(one), one])).values()] };
  }

  /** With the errands given since the last step, so that they show while the battle is paused. */
  errands(): ErrandView[] {
    return this.unrun.reduce(withErrand, this.latest?.errands ?? []);
  }

  showAtOnce(): void {
    this.viewed = undefined;
  }

  /** Asks for the next step, if there is one and the last has been answered. */
  pump(): void {
    if (this.isBusy || this.isStopped) return;
    const towards = this.readClock();
    const { lastTick, paused, calls } = this.pace;
    const isViewOld = paused
      ? this.viewed?.tick !== towards
      : this.readAt - (this.viewed?.at ?? -Infinity) >= this.viewMs;
    const wantsView = isViewOld && this.listener.isWatched();
    if (this.latest?.tick === towards && !wantsView && lastTick === undefined) return;
    this.isBusy = true;
    const inputs = this.unsent.splice(0);
    this.worker.postMessage({ towards, inputs, calls, lastTick, wantsView } satisfies StepRequest);
  }

  stop(): void {
    this.isStopped = true;
    void this.worker.terminate();
  }

  private receive(step: WorkerStep): void {
    if (this.isStopped) return;
    const isFirst = !this.latest;
    const isBehind = step.tick < this.readClock() - TICKS_PER_SECOND;
    this.latest = step;
    this.isBusy = false;
    if (step.view) this.viewed = { at: this.readAt, tick: step.tick };
    this.unrun = this.unrun.filter(({ tick }) => tick >= step.tick);
    this.history = joinHistoryTexts(this.history, step.history);
    // A person's newer order has been relayed already. The simulator's for that group must not replace it.
    const taken = new Set(this.unrunMarkers().map(slotOf));
    const orders = step.orders.filter((order) => !taken.has(slotOf(order)));
    try {
      this.listener.onStep({ ...step, orders }, isFirst);
    } catch (error) {
      this.listener.onFailure(error);
    }
    if (isBehind) this.pump();
  }

  private unrunMarkers(): MarkerView[] {
    return this.unrun.flatMap(({ alliance, command }) => {
      const { marker } = partsOf(command);
      return marker ? [{ alliance, ...marker }] : [];
    });
  }
}

function slotOf({ alliance, group }: MarkerView): string {
  return `${alliance} ${group}`;
}
