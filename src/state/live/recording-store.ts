import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as z from 'zod/mini';
import { wholeNumber } from '../../engine/documents/fields';
import type { Chunk } from '../../engine/recording/chunk';
import type { Recording } from '../../engine/recording/recording-file';

/** The stored shape. Its chunks are those of a recording file of version 1. */
export interface RecordingCard extends Omit<Recording, 'chunks'> {
  id: string;
  bytes: number;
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
  recordings: { key: string; value: RecordingCard };
  chunks: { key: [id: string, index: number]; value: Chunk };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** Stays connected, so that a closing tab can start its last write at once. It gives way to a newer release. */
function database(): Promise<IDBPDatabase<Schema>> {
  return (connection ??= openDB<Schema>('bastide-recordings', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('recordings', { keyPath: 'id' });
      fresh.createObjectStore('chunks');
    },
    blocking() {
      void connection?.then((open) => open.close());
      connection = undefined;
    },
  }));
}

function chunksOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

export async function readCards(): Promise<RecordingCard[]> {
  const cards = await (await database()).getAll('recordings');
  return cards.map((card) => cardSchema.parse(card)).toSorted((a, b) => b.madeAt - a.madeAt);
}

export async function readStored(id: string): Promise<Recording> {
  const transaction = (await database()).transaction(['recordings', 'chunks']);
  const [card, chunks] = await Promise.all([
    transaction.objectStore('recordings').get(id),
    transaction.objectStore('chunks').getAll(chunksOf(id)),
  ]);
  if (!card) throw new Error('This browser holds no such recording.');
  return { ...cardSchema.parse(card), chunks };
}

/** Writes the card, and the chunks from the place `first` on. Gives false if the recording has been deleted since it was begun. */
export async function writeStored(
  card: RecordingCard,
  chunks: Chunk[],
  first = 0,
): Promise<boolean> {
  const transaction = (await database()).transaction(['recordings', 'chunks'], 'readwrite');
  const cards = transaction.objectStore('recordings');
  if (first > 0 && !(await cards.getKey(card.id))) return false;
  await Promise.all([
    cards.put(card),
    ...chunks.map((chunk, index) =>
      transaction.objectStore('chunks').put(chunk, [card.id, first + index]),
    ),
    transaction.done,
  ]);
  return true;
}

export async function deleteStored(id: string): Promise<void> {
  const transaction = (await database()).transaction(['recordings', 'chunks'], 'readwrite');
  await Promise.all([
    transaction.objectStore('recordings').delete(id),
    transaction.objectStore('chunks').delete(chunksOf(id)),
    transaction.done,
  ]);
}
