import { parentPort, workerData } from 'node:worker_threads';
import type { GameData } from '../src/engine/data/game-data';
import {
  LiveBattle,
  type BattleSetup,
  type BattleStep,
} from '../src/engine/siege/net/hosted-battle/live-battle';
import { writeMessage } from '../src/engine/siege/net/live/messages';
import type { Input } from '../src/engine/siege/model/command';
import type { PhaseCall } from '../src/engine/siege/script-timing';
import { historyText, type HistoryText } from './room/history';
import { packCheckpoint, type PackedCheckpoint } from './store/checkpoint';

export interface WorkerSetup {
  data: GameData;
  setup: BattleSetup;
  /** Where a resumed battle had come to. */
  tick: number;
}

export interface StepRequest {
  towards: number;
  inputs: Input[];
  calls?: PhaseCall[];
  lastTick?: number;
  wantsView: boolean;
}

/** What is large is written here, to spare the thread that relays orders. */
export interface WorkerStep extends Omit<BattleStep, 'events' | 'strengths' | 'checkpoint'> {
  history: HistoryText;
  view?: string;
  checkpoint?: PackedCheckpoint;
}

const { data, setup, tick } = workerData as WorkerSetup;
const battle = new LiveBattle(data, setup);
battle.runTo(tick);

parentPort!.on('message', ({ towards, inputs, calls, lastTick, wantsView }: StepRequest) => {
  battle.take(inputs, calls);
  if (lastTick !== undefined) battle.endAt(lastTick);
  const { events, strengths, checkpoint, ...step } = battle.step(towards);
  const hasView = wantsView || step.report;
  parentPort!.postMessage({
    ...step,
    history: historyText({ events, strengths }),
    view: hasView ? writeMessage({ type: 'view', view: battle.view() }) : undefined,
    checkpoint: checkpoint && packCheckpoint(checkpoint),
  } satisfies WorkerStep);
});
