import type { Remote } from 'comlink';
import { WorkerLink } from '../worker-link';
import type { RecordingJobs } from './recordings.worker';

/** Runs one job on a recording in a worker of its own, which ends with it. */
export async function inWorker<Result>(
  job: (jobs: Remote<RecordingJobs>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./recordings.worker.ts', import.meta.url), { type: 'module' });
  const link = new WorkerLink<RecordingJobs>(worker);
  signal?.addEventListener('abort', () => link.close());
  return link.call(job).finally(() => link.close());
}
