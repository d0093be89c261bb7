import { WorkerLink } from '../../feed/worker-link';
import type { DataWorker } from './data.worker';

export function startDataWorker(onCrash?: () => void): WorkerLink<DataWorker> {
  const worker = new Worker(new URL('./data.worker.ts', import.meta.url), { type: 'module' });
  return new WorkerLink(worker, onCrash);
}
