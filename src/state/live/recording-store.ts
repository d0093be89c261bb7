import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as z from 'zod/mini';
import { wholeNumber } from '../../engine/documents/fields';
import { sumOf } from '../../engine/lists';
import type { Chunk } from '../../engine/recording/chunk';
import type { Recording } from '../../engine/recording/recording-file';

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

export function cardOf(id: string, { name, madeAt, ms, chunks }: Recording): StoredCard {
  return { id, name, madeAt, ms, bytes: sumOf(chunks, ({ deflated }) => deflated.length) };
}

export function holdUnsaved(id: string, recording: Recording): void {
  unsaved.set(id, recording);
}

export async function readCards(): Promise<RecordingCard[]> {
  const stored = await database()
    .then((open) => open.getAll('recordings'))
    .catch((error: unknown) => (unsaved.size > 0 ? [] : Promise.reject(error)));
  return [
    ...stored.map((card) => cardSchema.parse(card)).filter(({ id }) => !unsaved.has(id)),
    ...[...unsaved].map(([id, recording]) => ({ ...cardOf(id, recording), isUnsaved: true })),
  ].toSorted((a, b) => b.madeAt - a.madeAt);
}

export async function readStored(id: string): Promise<Recording> {
  if (unsaved.has(id)) return unsaved.get(id)!;
  const transaction = (await database()).transaction(['recordings', 'chunks']);
  const [card, chunks] = await Promise.all([
    transaction.objectStore('recordings').get(id),
    transaction.objectStore('chunks').getAll(chunksOf(id)),
  ]);
  if (!card) throw new Error('This browser holds no such recording.');
  return { ...cardSchema.parse(card), chunks };
}

/** With `from`, it goes on with a stored recording at that chunk, and gives false if that has been deleted. */
export async function writeStored(
  card: StoredCard,
  chunks: Chunk[],
  from?: number,
): Promise<boolean> {
  const transaction = (await database()).transaction(['recordings', 'chunks'], 'readwrite');
  const cards = transaction.objectStore('recordings');
  if (from !== undefined && !(await cards.getKey(card.id))) return false;
  await Promise.all([
    cards.put(card),
    ...chunks.map((chunk, index) =>
      transaction.objectStore('chunks').put(chunk, [card.id, (from ?? 0) + index]),
    ),
    transaction.done,
  ]);
  unsaved.delete(card.id);
  return true;
}

export async function deleteStored(id: string): Promise<void> {
  unsaved.delete(id);
  const transaction = (await database()).transaction(['recordings', 'chunks'], 'readwrite');
  await Promise.all([
    transaction.objectStore('recordings').delete(id),
    transaction.objectStore('chunks').delete(chunksOf(id)),
    transaction.done,
  ]);
}
