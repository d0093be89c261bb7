import { parentPort, workerData } from 'node:worker_threads';
import type { GameData } from '../../../src/engine/data/game-data';
import { createTrialRunner } from '../../../src/engine/siege/analysis/outcome';
import type { Scenario } from '../../../src/engine/siege/scenario';

const fight = createTrialRunner(workerData as GameData);

parentPort!.on('message', (scenario: Scenario) => parentPort!.postMessage(fight(scenario)));
