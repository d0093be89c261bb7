import { deflateSync, inflateSync } from 'node:zlib';
import type { Checkpoint } from '../../src/engine/siege/net/hosted-battle/checkpoint-writer';
import { writeChunk } from '../../src/engine/siege/net/recording/recording-file';
import { historyText, type HistoryText } from '../room/history';

/** A checkpoint as it is stored. Every part has a checksum, since SQLite notices no damage within a value. */
export interface PackedCheckpoint {
  tick: number;
  state: Uint8Array;
  histories: Uint8Array[];
  /** Chunks, as a recording's file has them. */
  replay: Uint8Array[];
}

export function packCheckpoint({ tick, state, history, replay }: Checkpoint): PackedCheckpoint {
  const { events, strengths } = historyText(history);
  return {
    tick,
    state: deflateSync(state, { level: 1 }),
    histories: [deflateSync(`${events}\n${strengths}`)],
    replay: replay.map(writeChunk),
  };
}

export function joinCheckpoints(
  before: PackedCheckpoint,
  after: PackedCheckpoint,
): PackedCheckpoint {
  return {
    ...after,
    histories: [...before.histories, ...after.histories],
    replay: [...before.replay, ...after.replay],
  };
}

export function unpackHistory(packed: Uint8Array): HistoryText {
  const [events = '', strengths = ''] = inflateSync(packed).toString().split('\n');
  return { events, strengths };
}
