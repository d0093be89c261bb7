import type { Recording } from '../../engine/siege/net/recording/recording-file';
import type { FeedSource } from '../../feed/recording/feed-source';
import { describeStorageFailure, newId } from '../documents/storage';
import { toast } from '../toasts';
import { holdUnsaved, writeStored } from './recording-store';

const SAVE_MS = 1000;

/** Stores a feed's log as it grows, once it is worth keeping. Returns a function that stops. */
export function startRecorder(
  source: Pick<FeedSource, 'playback' | 'endMs'>,
  nameOf: () => string,
  isWorthKeeping: () => boolean,
): () => void {
  const { log } = source.playback;
  const id = newId();
  const madeAt = Date.now();
  const whole = (): Recording => ({
    name: nameOf(),
    madeAt,
    ms: source.endMs,
    chunks: log.chunksFrom(0),
  });
  let saved: { chunk: number; entries: number } | undefined;
  let hasFailed = false;

  const save = async (): Promise<void> => {
    const now = { chunk: log.openChunk, entries: log.entriesOf(log.openChunk).length };
    const isNew = now.chunk !== saved?.chunk || now.entries !== saved.entries;
    if (!isNew || !(saved || isWorthKeeping())) return;
    if (await writeStored(id, whole(), saved?.chunk)) saved = now;
    else stop();
  };
  const trySave = (): void =>
    void save().catch((error: unknown) => {
      holdUnsaved(id, whole());
      const advice = 'This feed is not being saved: export it before you close the tab.';
      if (!hasFailed) toast(`${describeStorageFailure(error)}. ${advice}`, { tone: 'refusal' });
      hasFailed = true;
    });

  const timer = setInterval(trySave, SAVE_MS);
  document.addEventListener('visibilitychange', trySave);
  const stop = (): void => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', trySave);
  };
  return () => {
    stop();
    trySave();
  };
}
