import { fork, type ChildProcess } from 'node:child_process';
import type { GameEvent } from './game-event';
import type { PageOptions } from './page-server';

/** The dots come every few seconds, so nobody sees this wait, and the relay is seldom interrupted. */
const BATCH_MS = 500;
const MOST_WAITING_BYTES = 8_000_000;
const STUCK_MS = 30_000;
const RESTART_MS = 1000;

export type ToWatcher =
  | { type: 'start'; options: PageOptions; isRestart: boolean }
  | { type: 'events'; events: GameEvent[] };
export type FromWatcher =
  | { type: 'serving'; port: number }
  | { type: 'failed'; source: string; reason: string }
  | { type: 'room'; link?: string }
  | { type: 'taken' };

/**
 * The relay's end of the process that decodes, serves and prints. Nothing that happens to that process
 * reaches the game: if it lags it misses bytes, and if it hangs or dies it is started again.
 */
export class WatcherProcess {
  private child?: ChildProcess;
  private waiting: GameEvent[] = [];
  private waitingBytes = 0;
  private readonly gaps = new Set<number>();
  /** Batches since the watcher last answered, or undefined while it is ready for one. */
  private busyBatches?: number = 0;
  private timer?: NodeJS.Timeout;

  constructor(private readonly program: string) {}

  /** Resolves with the watcher's first reply: that it serves the page, or why it cannot. */
  start(options: PageOptions): Promise<FromWatcher> {
    this.timer = setInterval(() => this.flush(), BATCH_MS);
    return new Promise((resolve) => this.spawn({ ...options }, false, resolve));
  }

  tell(event: GameEvent): void {
    if (event.type === 'bytes' && this.waitingBytes > MOST_WAITING_BYTES) {
      const { connection } = event;
      // In its place among the events: after the connection's close, it would open it again.
      if (!this.gaps.has(connection)) this.waiting.push({ type: 'gap', connection });
      this.gaps.add(connection);
      return;
    }
    if (event.type === 'bytes') this.waitingBytes += event.bytes.length;
    this.waiting.push(event);
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.child?.kill('SIGKILL');
  }

  private spawn(
    options: PageOptions,
    isRestart: boolean,
    onReply: (reply: FromWatcher) => void,
  ): void {
    const child = fork(this.program, { serialization: 'advanced' });
    this.child = child;
    this.busyBatches = 0;
    child.on('error', () => {});
    child.on('message', (reply: FromWatcher) => {
      if (reply.type === 'serving') options.port = reply.port;
      if (reply.type === 'room') options.room = reply.link;
      if (reply.type === 'serving' || reply.type === 'taken') this.busyBatches = undefined;
      onReply(reply);
    });
    child.on('close', () => {
      this.busyBatches = 0;
      onReply({ type: 'failed', source: 'The page', reason: 'could not be started' });
      this.restart(options, onReply);
    });
    this.send({ type: 'start', options, isRestart });
  }

  private restart(options: PageOptions, onReply: (reply: FromWatcher) => void): void {
    setTimeout(() => {
      try {
        if (this.timer) this.spawn(options, true, onReply);
      } catch {
        // The system may be out of memory, which must not end the relay.
        this.restart(options, onReply);
      }
    }, RESTART_MS).unref();
  }

  private flush(): void {
    if (this.busyBatches !== undefined) {
      if (++this.busyBatches * BATCH_MS > STUCK_MS) this.child?.kill('SIGKILL');
      return;
    }
    if (this.waiting.length === 0) return;
    this.busyBatches = 0;
    this.send({ type: 'events', events: this.waiting });
    this.waiting = [];
    this.waitingBytes = 0;
    this.gaps.clear();
  }

  private send(message: ToWatcher): void {
    if (this.child?.connected) this.child.send(message);
  }
}
