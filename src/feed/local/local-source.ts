import type { GameData } from '../../engine/data/game-data';
import { clamp } from '../../engine/numbers';
import { minutesOf } from '../../engine/siege/sim/create';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import type { Command } from '../../engine/siege/model/command';
import type { Scenario, ScriptPart } from '../../engine/siege/scenario';
import { partFor } from '../../engine/siege/script-lines';
import { TICKS_PER_SECOND } from '../../engine/siege/time';
import type { Point } from '../../engine/point';
import { Signal } from '../signal';
import type { Frame, SiegeSource, SourceStatus } from '../source';
import type { RehearsalProgress } from './rehearsal-host';
import { pendingGateOrders, pendingMarkers, type SimulatedMoment } from './script-orders';
import { Simulator } from './simulator';
import { joinHistory, NO_HISTORY, type History } from '../../engine/siege/model/history';

const FIRST_SPEED = 4;
/** A page that was hidden or busy goes on from where it was. */
const LONGEST_STEP_MS = 250;
/** The map glides between views, so more than about twenty a second would show nothing more. */
const VIEW_GAP_MS = 45;
/** A long battle has few checkpoints, so even a known moment can take seconds. The clock then says so. */
const SLOW_FRAME_MS = 300;
const SHORTEST_TRAIL_SECONDS = 2;
const TRAIL_REAL_SECONDS = 0.6;
const NOTHING_KNOWN = {
  ...NO_HISTORY,
  knownSeconds: 0,
  moments: undefined,
  report: undefined,
  awaitedSecond: undefined,
};

export interface LoadedScenario {
  scenario: Scenario;
  field: Battlefield;
  /** A scenario with a problem shows its map, and no battle. */
  canRun: boolean;
}

/** What one gesture on the map orders. */
export type MapOrder =
  | { kind: 'command'; command: Command }
  | { kind: 'route'; group: number; waypoints: Point[] };

/** Locally an order is a line of the script. The owner writes it there, and loads the result. */
export interface ScriptOrder {
  alliance: number;
  part: ScriptPart;
  second: number;
  order: MapOrder;
}

/** A battle simulated in a worker. The page keeps the clock and the scenario, so a crash loses nothing. */
export class LocalSource implements SiegeSource {
  readonly frame = new Signal<Frame | undefined>(undefined);
  readonly status: Signal<SourceStatus>;
  private worker?: Simulator;
  /** Counts the scenarios loaded, so that late news of an earlier one is known for what it is. */
  private revision = 0;
  private history = NO_HISTORY;
  private playhead = 0;
  private shown?: SimulatedMoment;
  private commander?: number;
  private isStale = false;
  private isFetching = false;
  private animation = 0;

  constructor(
    private readonly data: GameData,
    private loaded: LoadedScenario,
    private readonly onOrder: (order: ScriptOrder, field: Battlefield) => void,
  ) {
    const playback = { playing: false, speed: FIRST_SPEED };
    this.status = new Signal<SourceStatus>({ ...this.setting(), ...NOTHING_KNOWN, ...playback });
  }

  /** Call it again to recover from a failure. */
  start(): void {
    this.dismissWorker();
    this.worker = new Simulator(this.data, {
      onProgress: (progress) => this.receive(progress),
      onCrash: (cause) => this.fail(cause),
    });
    this.update({ failure: undefined });
    this.seek(this.playhead);
  }

  stop(): void {
    this.setPlaying(false);
    this.dismissWorker();
  }

  load(loaded: LoadedScenario): void {
    if (loaded.scenario === this.loaded.scenario) return;
    const { field, alliances } = this.status.value;
    // The last picture stays up until the next, unless it shows groups or structures that no longer exist.
    const isAlike =
      loaded.canRun &&
      loaded.field === field &&
      loaded.scenario.alliances.length === alliances.length;
    this.loaded = loaded;
    this.revision++;
    if (!isAlike) {
      this.setPlaying(false);
      this.show(undefined);
      this.history = NO_HISTORY;
    }
    this.update({ ...this.setting(), report: undefined, ...(!isAlike && NOTHING_KNOWN) });
    if (this.shown) this.show(this.shown);
    if (this.status.value.failure) this.start();
    this.seek(this.playhead);
  }

  /** Shows only what the game sends to that alliance's commander, or else everything. */
  setCommander(alliance: number | undefined): void {
    this.commander = alliance;
    this.update(this.shownHistory());
    this.refresh();
  }

  readonly seek = (second: number): void => {
    const { seconds, knownSeconds, awaitedSecond } = this.status.value;
    this.playhead = clamp(second, 0, seconds);
    if (this.playhead > knownSeconds || awaitedSecond !== undefined) this.awaitPlayhead();
    this.refresh();
  };

  readonly setSpeed = (speed: number): void => this.update({ speed });

  readonly setPlaying = (wanted: boolean): void => {
    const playing = wanted && this.isRunning;
    cancelAnimationFrame(this.animation);
    const wasPlaying = this.status.value.playing;
    this.update({ playing });
    // The last view may be from a little before the playhead.
    if (wasPlaying && !playing) this.refresh();
    if (!playing) return;
    if (this.playhead >= this.status.value.seconds) this.seek(0);
    this.runClock(performance.now());
  };

  readonly order = (alliance: number, command: Command): void =>
    this.give(alliance, { kind: 'command', command });

  readonly route = (alliance: number, group: number, waypoints: Point[]): void =>
    this.give(alliance, { kind: 'route', group, waypoints });

  get second(): number {
    return this.playhead;
  }

  private give(alliance: number, order: MapOrder): void {
    const part = partFor(alliance, this.shown?.defender ?? 0);
    const second = Math.ceil(this.tick / TICKS_PER_SECOND);
    this.onOrder({ alliance, part, second, order }, this.loaded.field);
  }

  private get isRunning(): boolean {
    return this.loaded.canRun && this.worker !== undefined;
  }

  private get tick(): number {
    return Math.floor(this.playhead * TICKS_PER_SECOND);
  }

  private awaitPlayhead(): void {
    if (this.isRunning) this.update({ awaitedSecond: this.playhead });
  }

  private runClock(lastMs: number, asked = { ms: lastMs, tick: this.tick }): void {
    this.animation = requestAnimationFrame(() => {
      const { speed, seconds, awaitedSecond } = this.status.value;
      const nowMs = performance.now();
      const stepMs = awaitedSecond === undefined ? Math.min(nowMs - lastMs, LONGEST_STEP_MS) : 0;
      this.playhead = Math.min(this.playhead + (speed * stepMs) / 1000, seconds);
      if (this.playhead >= seconds) return this.setPlaying(false);
      const isDue = this.tick !== asked.tick && nowMs - asked.ms >= VIEW_GAP_MS;
      if (isDue) this.refresh();
      this.runClock(nowMs, isDue ? { ms: nowMs, tick: this.tick } : asked);
    });
  }

  /** One request is out at a time, so a slow worker skips frames and never falls behind. */
  private refresh(): void {
    const { worker } = this;
    this.isStale = true;
    if (this.isFetching || !worker || !this.loaded.canRun) return;
    this.isStale = false;
    this.isFetching = true;
    const patience = setTimeout(() => this.awaitPlayhead(), SLOW_FRAME_MS);
    void this.fetchFrame(worker)
      .catch((cause: Error) => worker === this.worker && this.fail(cause))
      .finally(() => {
        clearTimeout(patience);
        this.isFetching = false;
        if (this.isStale) this.refresh();
      });
  }

  private async fetchFrame(worker: Simulator): Promise<void> {
    const { revision } = this;
    await worker.load(this.loaded.scenario, revision);

    const { tick, commander } = this;
    const { playing, speed } = this.status.value;
    const trailSeconds = Math.max(SHORTEST_TRAIL_SECONDS, playing ? speed * TRAIL_REAL_SECONDS : 0);
    const moment = await worker.frameAt({ tick, trailSeconds, commander });
    if (revision !== this.revision) return;
    this.show(moment);
    const isShort = Math.round(moment.view.second * TICKS_PER_SECOND) < tick;
    const before = this.status.value.awaitedSecond;
    // A later seek is not answered by this frame.
    const isAwaited = isShort || (before !== undefined && tick !== this.tick);
    const awaitedSecond = isAwaited ? this.playhead : undefined;
    if (awaitedSecond !== before) this.update({ awaitedSecond });
    this.isStale ||= isShort;
  }

  private show(moment: SimulatedMoment | undefined): void {
    this.shown = moment;
    this.frame.set(
      moment && {
        ...moment.view,
        defender: moment.defender,
        pending: pendingMarkers(this.loaded.scenario, moment),
        gateOrders: pendingGateOrders(this.loaded.scenario, moment),
      },
    );
  }

  private receive(progress: RehearsalProgress): void {
    const { revision, isFresh, seconds, moments, report } = progress;
    if (revision !== this.revision) return;
    this.history = joinHistory(isFresh ? NO_HISTORY : this.history, progress);
    this.update({ ...this.shownHistory(), knownSeconds: seconds, moments, report });
  }

  private shownHistory(): History {
    const { history, commander } = this;
    if (commander === undefined) return history;
    const events = history.events.filter((it) => it.kind === 'order' && it.alliance === commander);
    return { events, strengths: [] };
  }

  private setting(): Pick<SourceStatus, 'field' | 'alliances' | 'server' | 'seconds'> {
    const { scenario, field } = this.loaded;
    const seconds = 60 * minutesOf({ data: this.data }, scenario);
    return { field, alliances: scenario.alliances, server: scenario, seconds };
  }

  private dismissWorker(): void {
    this.worker?.close();
    this.worker = undefined;
  }

  private fail({ message }: Error): void {
    this.stop();
    this.update({ failure: message, awaitedSecond: undefined });
  }

  private update(change: Partial<SourceStatus>): void {
    this.status.set({ ...this.status.value, ...change });
  }
}
