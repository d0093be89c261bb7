import { releaseProxy, wrap, type Remote } from 'comlink';

/** A worker behind comlink, whose calls fail when it dies. Left to itself, comlink would wait for ever. */
export class WorkerLink<Api> {
  private readonly api: Remote<Api>;
  private readonly waiting = new Set<(cause: Error) => void>();
  private death?: Error;

  constructor(
    private readonly worker: Worker,
    onCrash?: (cause: Error) => void,
  ) {
    this.api = wrap<Api>(worker);
    worker.addEventListener('error', ({ message }) => {
      const cause = new Error(message || 'The simulator could not be loaded');
      this.close(cause);
      onCrash?.(cause);
    });
  }

  call<Result>(job: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (this.death) return Promise.reject(this.death);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      job(this.api)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  close(cause = new Error('The simulator was stopped')): void {
    if (this.death) return;
    this.death = cause;
    // Or comlink would hold on to the worker, and with it to all that its listeners can reach.
    this.api[releaseProxy]();
    this.worker.terminate();
    for (const reject of this.waiting) reject(cause);
  }
}
