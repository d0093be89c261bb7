import type { FeedState } from '../../engine/siege/net/protocol/feed-state';
import { SOME_ATTACKER } from '../../engine/siege/net/recording/inference';
import type { FeedMoment, Playback } from '../../engine/siege/net/recording/playback';
import type { MarkerView } from '../../engine/siege/model/view';
import { Signal } from '../signal';
import type { Frame, SiegeSource, SourceStatus } from '../source';

const FRAME_MS = 100;
/** The timeline counts whole seconds, so a seek this near the end means the end. */
const NEARLY_THE_END_MS = 1000;

/** Where a feed that is still arriving has come to. */
export interface Present {
  ms: number;
  /** 0 while its clock stands, or nothing can arrive. */
  speed: number;
  pending: MarkerView[];
  errands?: Frame['errands'];
}

/** A feed as the Siege screen's source. It follows the present, if there is one, until it is scrubbed. */
export class FeedSource implements SiegeSource {
  readonly frame = new Signal<Frame | undefined>(undefined);
  readonly status: Signal<SourceStatus>;
  /** What the game's packets had told by the moment on show. */
  readonly told: Signal<FeedState>;
  /** All that they have told, wherever the timeline stands. */
  readonly latest: Signal<FeedState>;
  readonly isLive: Signal<boolean>;
  /** Set while a recording is still being read: how long it says that it is. */
  expectedMs?: number;
  private playhead = { ms: 0, playing: false, speed: 1 };
  private shown?: Pick<Frame, 'pending' | 'errands'> & { view: Frame };

  constructor(
    readonly playback: Playback,
    private readonly present?: () => Present,
    readonly order?: SiegeSource['order'],
  ) {
    const { field, scenario, role } = playback.setup;
    const alliances =
      role?.rank === 'host' ? scenario.alliances : [...scenario.alliances, SOME_ATTACKER];
    this.isLive = new Signal(present !== undefined);
    this.told = new Signal(playback.latestFeed);
    this.latest = new Signal(playback.latestFeed);
    this.status = new Signal({ field, alliances, server: scenario, ...this.progress() });
    this.show();
  }

  get isArriving(): boolean {
    return this.present !== undefined;
  }

  get endMs(): number {
    const { report, knownMs } = this.playback;
    return report
      ? report.seconds * 1000
      : Math.max(knownMs, this.present?.().ms ?? this.expectedMs ?? 0);
  }

  get moment(): FeedMoment {
    return { view: this.frame.value!, feed: this.told.value };
  }

  /** Keeps time until the function that it gives is called. */
  run(): () => void {
    let last = performance.now();
    const timer = setInterval(() => {
      const { playhead } = this;
      const now = performance.now();
      if (playhead.playing && !this.isAwaited) playhead.ms += (now - last) * playhead.speed;
      last = now;
      if (playhead.playing && playhead.ms >= this.endMs) this.seek(Infinity);
      else if (playhead.playing || this.present || this.expectedMs) this.show();
    }, FRAME_MS);
    return () => clearInterval(timer);
  }

  readonly seek = (second: number): void => {
    const { playhead, endMs } = this;
    const isAtEnd = second * 1000 > endMs - NEARLY_THE_END_MS;
    playhead.ms = isAtEnd ? endMs : Math.max(second * 1000, 0);
    if (isAtEnd) playhead.playing = false;
    const isLive = this.isArriving && isAtEnd;
    if (isLive !== this.isLive.value) this.isLive.set(isLive);
    this.show();
  };

  readonly setPlaying = (playing: boolean): void => {
    if (playing && this.playhead.ms >= this.endMs) this.playhead.ms = 0;
    this.playhead.playing = playing;
    this.show();
  };

  readonly setSpeed = (speed: number): void => {
    this.playhead.speed = speed;
    this.show();
  };

  /** Brings the signals up to date. Those that have nothing new stay silent. */
  show(): void {
    const present = this.isLive.value ? this.present?.() : undefined;
    const ms = Math.min(present ? Infinity : this.playhead.ms, this.endMs);
    const progress = this.progress(present);
    const status = this.status.value;
    if (
      Object.entries(progress).some(([key, value]) => status[key as keyof SourceStatus] !== value)
    )
      this.status.set({ ...status, ...progress });
    if (this.playback.latestFeed !== this.latest.value) this.latest.set(this.playback.latestFeed);
    if (this.isAwaited) return;

    const { view, feed } = this.momentAt(ms);
    // Between arrivals only the clock and the dots' age change, and a phone need not redraw more than each second.
    const isSame =
      feed === this.told.value &&
      view.players === this.shown?.view.players &&
      view.winner === this.shown.view.winner &&
      Math.floor(view.second) === Math.floor(this.shown.view.second);
    if (feed !== this.told.value) this.told.set(feed);
    const [pending, errands] = [present?.pending, view.errands ?? present?.errands];
    if (isSame && pending === this.shown?.pending && errands === this.shown?.errands) return;
    this.shown = { view, pending, errands };
    this.frame.set({ ...view, pending, errands });
  }

  private get isAwaited(): boolean {
    return this.expectedMs !== undefined && this.playhead.ms > this.playback.knownMs;
  }

  /** What came after the battle's end, by this viewer's clock, belongs to its last moment. */
  private momentAt(ms: number): FeedMoment {
    const { playback } = this;
    const { report } = playback;
    if (!report || ms < this.endMs) return playback.momentAt(ms);
    const { view, feed } = playback.momentAt(playback.knownMs);
    return { view: { ...view, second: report.seconds, winner: report.winner }, feed };
  }

  private progress(present?: Present): Omit<SourceStatus, 'field' | 'alliances' | 'server'> {
    const { events, strengths, report, setup, knownMs } = this.playback;
    const lastSecond = Math.floor(this.endMs / 1000);
    const planned = this.present && !report ? (setup.scenario.minutes ?? 0) * 60 : 0;
    return {
      seconds: Math.max(planned, lastSecond, 1),
      knownSeconds: this.expectedMs ? Math.floor(knownMs / 1000) : lastSecond,
      awaitedSecond: this.isAwaited ? this.playhead.ms / 1000 : undefined,
      playing: present ? present.speed > 0 : this.playhead.playing,
      speed: present ? present.speed || 1 : this.playhead.speed,
      events: events.items,
      strengths: strengths.items,
      report,
    };
  }
}
