import type { DBSchema } from 'idb';
import * as z from 'zod/mini';
import { wholeNumber } from '../../engine/documents/fields';
import { sumOf } from '../../engine/lists';
import type { Chunk } from '../../engine/siege/net/recording/chunk';
import type { Recording } from '../../engine/siege/net/recording/recording-file';
import { askToKeepStorage, defineDatabase } from '../documents/database';

/** The stored shape. Its chunks are those of a recording file of version 1. */
interface StoredCard extends Omit<Recording, 'chunks'> {
  id: string;
  bytes: number;
}

export interface RecordingCard extends StoredCard {
  isUnsaved?: boolean;
}

/** A damaged card is still listed, so that its recording can be played, exported or deleted. */
const cardSchema = z.object({
  id: z.coerce.string(),
  name: z.catch(z.string(), 'Damaged recording'),
  madeAt: z.catch(wholeNumber(0, 8e15), 0),
  ms: z.catch(z.number(), 0),
  bytes: z.catch(z.number(), 0),
});

interface Schema extends DBSchema {
  recordings: { key: string; value: StoredCard };
  chunks: { key: [id: string, index: number]; value: Chunk };
}

/** Recordings that the browser would not store. They last until the tab is closed. */
const unsaved = new Map<string, Recording>();
globalThis.addEventListener?.('beforeunload', (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

/** Large recordings that play from memory while they are being checked and stored. */
const arriving = new Map<string, Recording>();

/** What this tab has stored since the database was made. One that is missing from it now was deleted on purpose. */
const written = new Set<string>();

const withDatabase = defineDatabase<Schema>('bastide-recordings', (fresh) => {
  fresh.createObjectStore('recordings', { keyPath: 'id' });
  fresh.createObjectStore('chunks');
  written.clear();
});

function chunksOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

function cardOf(id: string, { name, madeAt, ms, chunks }: Recording): StoredCard {
  return { id, name, madeAt, ms, bytes: sumOf(chunks, ({ deflated }) => deflated.length) };
}

export function holdUnsaved(id: string, recording: Recording): void {
  unsaved.set(id, recording);
}

export async function holdUntil(
  id: string,
  recording: Recording,
  stored: Promise<unknown>,
): Promise<void> {
  arriving.set(id, recording);
  await stored.finally(() => arriving.delete(id));
}

export async function readCards(): Promise<RecordingCard[]> {
  const stored = await withDatabase((database) => database.getAll('recordings')).catch(
    (error: unknown) => (unsaved.size > 0 ? [] : Promise.reject(error)),
  );
  return [
    ...stored.map((card) => cardSchema.parse(card)).filter(({ id }) => !unsaved.has(id)),
    ...[...unsaved].map(([id, recording]) => ({ ...cardOf(id, recording), isUnsaved: true })),
  ].toSorted((a, b) => b.madeAt - a.madeAt);
}

export async function readStored(id: string): Promise<Recording> {
  const held = unsaved.get(id) ?? arriving.get(id);
  if (held) return held;
  const [card, chunks] = await withDatabase((database) => {
    const transaction = database.transaction(['recordings', 'chunks']);
    return Promise.all([
      transaction.objectStore('recordings').get(id),
      transaction.objectStore('chunks').getAll(chunksOf(id)),
    ]);
  });
  if (!card) throw new Error('This browser holds no such recording.');
  return { ...cardSchema.parse(card), chunks };
}

/**
 * With `from`, it goes on with a stored recording at that chunk, and gives false if that has been deleted.
 * One that was lost with the whole database is stored anew.
 */
export function writeStored(id: string, recording: Recording, from?: number): Promise<boolean> {
  askToKeepStorage();
  return withDatabase(async (database) => {
    const transaction = database.transaction(['recordings', 'chunks'], 'readwrite');
    const cards = transaction.objectStore('recordings');
    const goesOn = from !== undefined && written.has(id);
    if (goesOn && !(await cards.getKey(id))) return false;
    const first = goesOn ? from : 0;
    await Promise.all([
      cards.put(cardOf(id, recording)),
      ...recording.chunks
        .slice(first)
        .map((chunk, index) => transaction.objectStore('chunks').put(chunk, [id, first + index])),
      transaction.done,
    ]);
    written.add(id);
    unsaved.delete(id);
    return true;
  });
}

export async function deleteStored(id: string): Promise<void> {
  unsaved.delete(id);
  await withDatabase((database) => {
    const transaction = database.transaction(['recordings', 'chunks'], 'readwrite');
    return Promise.all([
      transaction.objectStore('recordings').delete(id),
      transaction.objectStore('chunks').delete(chunksOf(id)),
      transaction.done,
    ]);
  });
}
