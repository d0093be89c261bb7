import { parentPort, workerData } from 'node:worker_threads';
import { loadGameData } from '../src/engine/data/game-data';
import { LiveBattle, type BattleSetup, type Step } from '../src/engine/live/live-battle';
import { writeMessage } from '../src/engine/live/messages';
import { readerOf, type DataFiles } from '../src/engine/live/room-rules';
import type { Input } from '../src/engine/siege/model/command';

export interface WorkerSetup {
  files: DataFiles;
  setup: BattleSetup;
  /** Where a resumed battle had come to. */
  tick: number;
}

export interface StepRequest {
  towards: number;
  inputs: Input[];
  lastTick?: number;
  wantsView: boolean;
}

/** The host's view is written here, to spare the thread that relays orders. */
export type WorkerStep = Step & { view?: string };

const { files, setup, tick } = workerData as WorkerSetup;
const battle = new LiveBattle(await loadGameData(readerOf(files)), setup);
battle.runTo(tick);

parentPort!.on('message', ({ towards, inputs, lastTick, wantsView }: StepRequest) => {
  battle.take(inputs);
  if (lastTick !== undefined) battle.endAt(lastTick);
  const step: WorkerStep = battle.step(towards);
  if (wantsView || step.report) step.view = writeMessage({ type: 'view', view: battle.view() });
  parentPort!.postMessage(step);
});
