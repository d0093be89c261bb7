import type { GameData } from '../../engine/data/game-data';
import { EntryKind, type Chunk } from '../../engine/recording/chunk';
import { openPlayback, type Playback } from '../../engine/recording/playback';
import type { Stage } from '../../engine/recording/stage';
import { Tape } from '../../engine/recording/tape';
import { FeedSource } from './feed-source';

const SLICE_MS = 30;

/** Reads the whole recording once, in slices that leave the page alive, so that any moment can be sought. */
export async function openRecording(
  data: GameData,
  bare: Stage,
  chunks: Chunk[],
  { signal, onProgress }: { signal: AbortSignal; onProgress: (ms: number) => void },
): Promise<FeedSource> {
  const tape = new Tape(chunks);
  const playback = openPlayback(data, bare, tape);
  let restedAt = performance.now();
  while (playback.readOn()) {
    if (performance.now() - restedAt < SLICE_MS) continue;
    onProgress(playback.knownMs);
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    restedAt = performance.now();
  }
  const source = new FeedSource(playback);
  source.seek(firstFrameMs(playback) / 1000);
  return source;
}

/** One who joined late has nothing to show before this. */
function firstFrameMs({ stage, tape }: Playback): number {
  const wanted = stage.role?.rank === 'host' ? EntryKind.View : EntryKind.Packets;
  for (let chunk = 0; chunk < tape.openChunk; chunk++) {
    const first = tape.entriesOf(chunk).find(({ kind }) => kind === wanted);
    if (first) return first.ms;
  }
  return 0;
}
