import type { GameData } from '../../engine/data/game-data';
import { EntryKind, type Chunk } from '../../engine/recording/chunk';
import { openPlayback } from '../../engine/recording/playback';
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
  // One who joined late has nothing before that, so it opens where its first frame has come.
  source.seek(
    (tape.entriesOf(0).find(({ kind }) => kind === EntryKind.View || kind === EntryKind.Packets)
      ?.ms ?? 0) / 1000,
  );
  return source;
}
