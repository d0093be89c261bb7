import { parentPort, workerData } from 'node:worker_threads';
import type { GameData } from '../../../src/engine/data/game-data';
import { createBattleRunner, outcomeOf } from '../../../src/engine/siege/analysis/outcome';
import type { Scenario } from '../../../src/engine/siege/scenario';

const fight = createBattleRunner(workerData as GameData);

parentPort!.on('message', (scenario: Scenario) =>
  parentPort!.postMessage(outcomeOf(fight(scenario))),
);
