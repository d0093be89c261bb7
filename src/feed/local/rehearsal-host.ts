import { transfer } from 'comlink';
import type { GameData } from '../../engine/data/game-data';
import { reportOf } from '../../engine/siege/analysis/report';
import type { Report } from '../../engine/siege/model/report';
import { commanderView } from '../../engine/siege/net/commander-view';
import { fullView } from '../../engine/siege/sim/full-view';
import { withWays } from '../../engine/siege/sim/ways';
import type { PastMoments } from '../../engine/siege/phases/starts';
import { pastMomentsOf } from '../../engine/siege/rehearsal/past-moments';
import { queuedMarkers } from '../../engine/siege/rehearsal/queued-markers';
import { Rehearsal } from '../../engine/siege/rehearsal/rehearsal';
import { defenderOf } from '../../engine/siege/sim/state';
import type { Scenario } from '../../engine/siege/scenario';
import { secondOf } from '../../engine/siege/time';
import type { SimulatedMoment } from './script-orders';
import type { History } from '../../engine/siege/model/history';

/** The longest that a frame waits for the computing ahead. */
const SLICE_MS = 6;
/** How long a frame may compute to reach its tick, so that an order at the playhead shows no rewind. */
const CATCH_UP_MS = 120;
const PROGRESS_MS = 400;

/** What has been computed since the previous report of progress. */
export interface RehearsalProgress extends History {
  revision: number;
  /** Set after a change of scenario, which voids all that came before. */
  isFresh: boolean;
  seconds: number;
  moments: PastMoments;
  report?: Report;
}

export interface FrameRequest {
  tick: number;
  trailSeconds: number;
  /** The alliance whose commander is looking. Left out, everything is shown. */
  commander?: number;
}

/** The worker's half of the local source. It computes ahead whenever no frame is wanted. */
export class RehearsalHost {
  private rehearsal?: Rehearsal;
  private revision = 0;
  private sent?: { events: number; strengths: number; at: number };
  /** A message to oneself yields to the page's requests without a timer's delay. */
  private readonly nudge = new MessageChannel();
  private isNudged = false;

  constructor(
    private readonly data: GameData,
    private readonly onProgress: (progress: RehearsalProgress) => void,
  ) {
    this.nudge.port1.onmessage = () => {
      this.isNudged = false;
      this.computeUpTo(Infinity, SLICE_MS);
    };
  }

  load(scenario: Scenario, revision: number): void {
    this.revision = revision;
    this.rehearsal = this.rehearsal?.revised(scenario) ?? Rehearsal.open(this.data, scenario);
    this.sent = undefined;
    this.computeUpTo(0, 0);
  }

  /** At the tick, or as near it as has been computed. */
  frameAt({ tick, trailSeconds, commander }: FrameRequest): SimulatedMoment {
    this.computeUpTo(tick, CATCH_UP_MS);
    const rehearsal = this.rehearsal!;
    const told = commander === undefined ? undefined : commanderView(rehearsal, tick, commander);
    const battle = rehearsal.battleAt(tick);
    const known = { defender: defenderOf(battle.state), queued: queuedMarkers(battle) };
    if (told) return { view: told, ...known };
    const view = withWays(battle, fullView(battle, trailSeconds));
    const { x, y, details } = view.players;
    const buffers = [x, y, ...Object.values(details!)].map(({ buffer }) => buffer);
    return transfer({ view, ...known }, buffers);
  }

  private computeUpTo(tick: number, budgetMs: number): void {
    const rehearsal = this.rehearsal!;
    const wasComputed = rehearsal.isComputed;
    const deadline = performance.now() + budgetMs;
    while (!rehearsal.isComputed && rehearsal.computedTick < tick && performance.now() < deadline) {
      rehearsal.computeAhead();
    }
    const isDue = rehearsal.isComputed || performance.now() > (this.sent?.at ?? 0) + PROGRESS_MS;
    if (!this.sent || (isDue && !wasComputed)) this.sendProgress(rehearsal);
    if (rehearsal.isComputed || this.isNudged) return;
    this.isNudged = true;
    this.nudge.port2.postMessage(undefined);
  }

  private sendProgress({ events, strengths, computedTick, isComputed, scout }: Rehearsal): void {
    this.onProgress({
      revision: this.revision,
      isFresh: !this.sent,
      seconds: secondOf(computedTick),
      // The built-in commander's orders show as markers, and would drown the log.
      events: events.slice(this.sent?.events).filter((it) => it.kind !== 'order' || !it.builtIn),
      strengths: strengths.slice(this.sent?.strengths),
      moments: pastMomentsOf(scout, events),
      report: isComputed ? reportOf(scout) : undefined,
    });
    this.sent = { events: events.length, strengths: strengths.length, at: performance.now() };
  }
}
