import type { GameData } from '../../engine/data/game-data';
import { EntryKind } from '../../engine/siege/net/recording/chunk';
import { openPlayback, type Playback } from '../../engine/siege/net/recording/playback';
import type { Recording } from '../../engine/siege/net/recording/recording-file';
import type { FeedSetup } from '../../engine/siege/net/recording/feed-setup';
import { FeedLog } from '../../engine/siege/net/recording/feed-log';
import { FeedSource } from './feed-source';

const SLICE_MS = 15;
/** A greeting, with the history of a long battle, fits in these. */
const GREETING_CHUNKS = 4;

/**
 * The source plays at once, while the rest is read in slices that leave the page alive. If that meets
 * damage, `reading` fails and the source ends there.
 */
export function openRecording(
  data: GameData,
  bare: FeedSetup,
  { ms, chunks }: Recording,
  signal: AbortSignal,
): { source: FeedSource; reading: Promise<void> } {
  signal.throwIfAborted();
  const playback = openPlayback(data, bare, new FeedLog(chunks));
  playback.readOn();
  const source = new FeedSource(playback);
  source.expectedMs = ms;
  source.seek(firstFrameMs(playback) / 1000);
  signal.addEventListener('abort', source.run());
  const reading = readRest(playback, signal).finally(() => {
    source.expectedMs = undefined;
    source.show();
  });
  return { source, reading };
}

async function readRest(playback: Playback, signal: AbortSignal): Promise<void> {
  let restedAt = performance.now();
  while (!signal.aborted && playback.readOn()) {
    if (performance.now() - restedAt < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    restedAt = performance.now();
  }
}

/** The recording of a viewer who joined late has nothing before this. */
function firstFrameMs({ setup, log }: Playback): number {
  const wanted = setup.role?.rank === 'host' ? EntryKind.View : EntryKind.Packets;
  for (let chunk = 0; chunk < Math.min(log.openChunk, GREETING_CHUNKS); chunk++) {
    const first = log.entriesOf(chunk).find(({ kind }) => kind === wanted);
    if (first) return first.ms;
  }
  return 0;
}
