import { parentPort } from 'node:worker_threads';
import { createTrialRunner } from '../../../src/engine/siege/analysis/outcome';
import type { TrialErrand } from './trial-pool';

let fight: ReturnType<typeof createTrialRunner>;

parentPort!.on('message', ({ scenario, data }: TrialErrand) => {
  if (data) fight = createTrialRunner(data);
  parentPort!.postMessage(fight(scenario));
});
