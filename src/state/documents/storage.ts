import type { DBSchema } from 'idb';
import { askToKeepStorage, defineDatabase } from './database';

/** The document inside has a version of its own, and is checked when read. */
export interface StoredRecord {
  id: string;
  format: string;
  /** Rises with each save, which is how a tab learns that another has saved since. */
  revision: number;
  savedAt: number;
  document: unknown;
}

/** Text is several times quicker to store and fetch than a tree of objects, which is what 0.1.0 stored. */
type Row = StoredRecord | (Omit<StoredRecord, 'document'> & { json: string });

interface Schema extends DBSchema {
  documents: { key: string; value: Row; indexes: { format: string } };
}

const withDatabase = defineDatabase<Schema>('bastide', (fresh) => {
  fresh.createObjectStore('documents', { keyPath: 'id' }).createIndex('format', 'format');
});

function recordOf(row: Row): StoredRecord {
  if ('document' in row) return row;
  const { json, ...rest } = row;
  try {
    return { ...rest, document: JSON.parse(json) };
  } catch {
    // The library lists it as damaged, and can still export it.
    return { ...rest, document: json };
  }
}

export async function readRecord(id: string): Promise<StoredRecord | undefined> {
  const row = await withDatabase((database) => database.get('documents', id));
  return row && recordOf(row);
}

export async function readRecords(format: string): Promise<StoredRecord[]> {
  const rows = await withDatabase((base) => base.getAllFromIndex('documents', 'format', format));
  return rows.map(recordOf);
}

export function deleteRecord(id: string): Promise<void> {
  return withDatabase((database) => database.delete('documents', id));
}

/** Writes nothing, and gives false, unless the record's revision is the stored one plus 1. */
export function writeRecord({ document, ...record }: StoredRecord): Promise<boolean> {
  askToKeepStorage();
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('documents', 'readwrite');
    const write = async (): Promise<boolean> => {
      const stored = await store.get(record.id);
      if (stored && stored.revision !== record.revision - 1) return false;
      await store.put({ ...record, json: JSON.stringify(document) });
      return true;
    };
    const [isWritten] = await Promise.all([write(), done]);
    return isWritten;
  });
}

export function describeStorageFailure(error: unknown): string {
  return (error as Error | undefined)?.name === 'QuotaExceededError'
    ? "This browser's storage is full"
    : "This browser's storage is blocked";
}

/** `randomUUID` is missing on plain HTTP, which a guild's own server may well be. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}
