import type { DBSchema } from 'idb';
import { askToKeepStorage, defineDatabase } from './database';

/** The stored shape. The document inside has a version of its own, and is checked when read. */
export interface StoredRecord {
  id: string;
  format: string;
  /** Rises with each save, which is how a tab learns that another has saved since. */
  revision: number;
  savedAt: number;
  document: unknown;
}

interface Schema extends DBSchema {
  documents: { key: string; value: StoredRecord; indexes: { format: string } };
}

const withDatabase = defineDatabase<Schema>('bastide', (fresh) => {
  fresh.createObjectStore('documents', { keyPath: 'id' }).createIndex('format', 'format');
});

export function readRecord(id: string): Promise<StoredRecord | undefined> {
  return withDatabase((database) => database.get('documents', id));
}

export function readRecords(format: string): Promise<StoredRecord[]> {
  return withDatabase((database) => database.getAllFromIndex('documents', 'format', format));
}

export function deleteRecord(id: string): Promise<void> {
  return withDatabase((database) => database.delete('documents', id));
}

/** Writes nothing, and gives false, unless the record's revision is the stored one plus 1. */
export function writeRecord(record: StoredRecord): Promise<boolean> {
  askToKeepStorage();
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('documents', 'readwrite');
    const write = async (): Promise<boolean> => {
      const stored = await store.get(record.id);
      if (stored && stored.revision !== record.revision - 1) return false;
      await store.put(record);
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
