import type { Report } from '../../model/report';
import type { Chunk } from '../recording/chunk';
import { ReplayRecorder } from './replay-recorder';
import type { Battle } from '../../sim/battle';
import { tickOf } from '../../sim/state';
import { TICKS_PER_SECOND } from '../../time';
import type { MessageOf } from '../live/messages';
import { joinHistory, NO_HISTORY, type History } from '../../model/history';

/** A resume fights at most this much again. */
const CHECKPOINT_TICKS = 20 * TICKS_PER_SECOND;

/** Where a battle can be resumed, and what it brought since the checkpoint before. */
export interface Checkpoint {
  tick: number;
  /** Only the simulator that wrote these bytes can read them. */
  state: Uint8Array;
  history: History;
  replay: Chunk[];
}

/** Follows a battle and leaves checkpoints. Together they hold its whole history and replay, each part once. */
export class CheckpointWriter {
  private readonly recorder = new ReplayRecorder();
  private history = NO_HISTORY;
  private latest?: Checkpoint;

  begin(battle: Battle, welcome: MessageOf<'welcome'>, opening: History): void {
    this.recorder.begin(battle, welcome);
    this.note(battle, opening);
  }

  follow(battle: Battle, news: History): void {
    this.note(battle, news);
    if (tickOf(battle.state) % CHECKPOINT_TICKS === 0) this.cut(battle);
  }

  finish(battle: Battle, news: History, report: Report): void {
    this.note(battle, news);
    this.recorder.finish(battle, report);
    this.cut(battle);
  }

  /** Those since the last call, as one. */
  take(): Checkpoint | undefined {
    const { latest } = this;
    this.latest = undefined;
    return latest;
  }

  private note(battle: Battle, news: History): void {
    this.history = joinHistory(this.history, news);
    this.recorder.follow(battle, news);
  }

  private cut(battle: Battle): void {
    const { history = NO_HISTORY, replay = [] } = this.latest ?? {};
    this.latest = {
      tick: tickOf(battle.state),
      state: battle.state.bytes.slice(),
      history: joinHistory(history, this.history),
      replay: [...replay, ...this.recorder.takeChunks(battle)],
    };
    this.history = NO_HISTORY;
  }
}
