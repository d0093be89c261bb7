import { sumOf } from '../../engine/lists';
import type { Playback } from '../../engine/recording/playback';
import { describeStorageFailure, newId } from '../documents/storage';
import { toast } from '../toasts';
import { writeStored } from './recording-store';

const SAVE_MS = 1000;

/** Stores a tape as it grows, from when it is worth keeping until the function that this gives is called. */
export function startRecorder(
  playback: Playback,
  nameOf: () => string,
  isWorthKeeping: () => boolean,
): () => void {
  const { tape } = playback;
  const card = { id: newId(), madeAt: Date.now() };
  let saved: { chunk: number; entries: number } | undefined;
  let hasFailed = false;

  const save = async (): Promise<void> => {
    const now = { chunk: tape.openChunk, entries: tape.entriesOf(tape.openChunk).length };
    const isNew = now.chunk !== saved?.chunk || now.entries !== saved.entries;
    if (!isNew || !(saved || isWorthKeeping())) return;
    const first = saved?.chunk ?? 0;
    const chunks = tape.chunksFrom(first);
    const bytes =
      tape.deflatedBytes +
      sumOf(chunks.slice(now.chunk - first), ({ deflated }) => deflated.length);
    if (await writeStored({ ...card, name: nameOf(), ms: playback.knownMs, bytes }, chunks, first))
      saved = now;
    else stop();
  };
  const trySave = (): void =>
    void save().catch((error: unknown) => {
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
