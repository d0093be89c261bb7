import { once } from 'node:events';
import { join } from 'node:path';
import { Worker, MessageChannel } from 'node:worker_threads';
import { wrap, expose, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { InputError } from '../src/engine/input-error';
import { lowestBy } from '../src/engine/lists';
import type { RulesJobs } from './rules-worker';
import type { ServerContext } from './context';
import { RefusedRequest } from '../src/engine/siege/net/live/requests';

/** So that a room that is slow to read holds up no other. */
const THREADS = 4;

interface Thread {
  running?: { worker: Worker; jobs: Remote<RulesJobs> };
  queue: Promise<unknown>;
  queued: number;
}

type Job<Result> = (jobs: Remote<RulesJobs>) => Promise<Result>;

/** Checks rooms' game data and compiles their maps, away from the thread that relays orders. */
export class RulesLoader {
  private readonly threads = Array.from({ length: THREADS }, (): Thread => ({
    queue: Promise.resolve(),
    queued: 0,
  }));

  private isStopped = false;

  constructor(private readonly context: ServerContext) {}

  /** Throws an InputError if the room cannot be read, or not in time. */
  run<Result>(job: Job<Result>): Promise<Result> {
    const thread = lowestBy(this.threads, ({ queued }) => queued)!;
    thread.queued++;
    const result = thread.queue.then(() => this.runOn(thread, job)).finally(() => thread.queued--);
    thread.queue = result.catch(() => {});
    return result;
  }

  stop(): void {
    this.isStopped = true;
    for (const thread of this.threads) end(thread);
  }

  private async runOn<Result>(thread: Thread, job: Job<Result>): Promise<Result> {
    this.refuseOnceStopped();
    const { limits } = this.context;
    const { worker, jobs } = (thread.running ??= this.start());
    const done = new AbortController();
    const timer = setTimeout(() => end(thread), limits.readRoomSeconds * 1000);
    const ended = once(worker, 'exit', { signal: done.signal }).then(
      () => {
        this.refuseOnceStopped();
        const limit = `${limits.readRoomSeconds} seconds`;
        throw new InputError('The room', `takes longer to read than the limit of ${limit}`);
      },
      (error: unknown) => {
        if (!done.signal.aborted) end(thread);
        throw error;
      },
    );
    try {
      return await Promise.race([job(jobs), ended]);
    } catch (error) {
      // An error loses its class on the way between threads.
      const { name, message } = error as Error;
      throw name === 'InputError' || name === 'SyntaxError' ? new InputError('', message) : error;
    } finally {
      clearTimeout(timer);
      done.abort();
    }
  }

  private refuseOnceStopped(): void {
    if (this.isStopped) throw new RefusedRequest('The server is stopping');
  }

  private start(): NonNullable<Thread['running']> {
    const { workerFolder, readData } = this.context;
    const { port1: ours, port2: theirs } = new MessageChannel();
    const options = { workerData: theirs, transferList: [theirs] };
    const worker = new Worker(join(workerFolder, 'rules-worker.js'), options);
    expose(readData, nodeEndpoint(ours));
    const jobs = wrap<RulesJobs>(nodeEndpoint(worker));
    worker.unref();
    return { worker, jobs };
  }
}

function end(thread: Thread): void {
  void thread.running?.worker.terminate();
  thread.running = undefined;
}
