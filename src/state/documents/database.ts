import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

export type WithDatabase<Schema extends DBSchema> = <T>(
  job: (database: IDBPDatabase<Schema>) => Promise<T>,
) => Promise<T>;

/**
 * A database that is opened for each job. So one that the browser has closed or cleared is simply
 * opened again, and an open tab never blocks a newer release's upgrade.
 */
export function defineDatabase<Schema extends DBSchema>(
  name: string,
  createStores: (fresh: IDBPDatabase<Schema>) => void,
): WithDatabase<Schema> {
  return async (job) => {
    const database = await openDB<Schema>(name, 1, { upgrade: createStores });
    try {
      return await job(database);
    } finally {
      database.close();
    }
  };
}

let hasAsked = false;

/** Without this, a browser that is short of room may delete all that the site has stored. */
export function askToKeepStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Plain HTTP has no `storage`. Firefox asks the user, so nothing waits for the answer.
  void globalThis.navigator?.storage?.persist().catch(() => false);
}
