import { queryOptions, type UseSuspenseQueryOptions } from '@tanstack/react-query';
import { DATA_FILE_MEGABYTES, type ReadDataFile } from '../engine/data/tables';
import { openDocument } from '../engine/documents/document';
import { refuseOversize } from '../engine/documents/json';
import { InputError } from '../engine/input-error';
import { queryClient } from './query-client';
import { draftInUse, reloadData } from './rules-in-use';

/** Game data that is missing or broken. No screen can stand on it, so the shell shows it. */
export class DataError extends Error {}

const readBundledFile: ReadDataFile = async (file) => {
  const response = await fetch(`data/${file}`).catch(() => {
    throw new InputError(file, 'cannot be fetched (no connection)');
  });
  if (!response.ok) throw new InputError(file, `cannot be fetched (HTTP ${response.status})`);
  const body = await response.blob();
  refuseOversize(file, body.size, DATA_FILE_MEGABYTES);
  return body.text();
};

/** The data folder under the draft in use, if there is one. Only then is the code for drafts fetched. */
async function readerInUse(): Promise<ReadDataFile> {
  const stored = draftInUse();
  if (!stored) return readBundledFile;
  const [{ readUnder }, { draftKind }] = await Promise.all([
    import('../engine/drafts/apply'),
    import('../engine/drafts/draft'),
  ]);
  return readUnder(openDocument(draftKind, 'The draft in use', stored), readBundledFile);
}

type Load<T> = (read: ReadDataFile) => Promise<T>;
type DataQuery<T> = UseSuspenseQueryOptions<T, Error, T, string[]>;

function queryOf<T>(queryKey: string[], load: () => Promise<T>): DataQuery<T> {
  return queryOptions({
    queryKey,
    queryFn: () =>
      load().catch((error: unknown) => {
        throw error instanceof InputError ? new DataError(error.message) : error;
      }),
  });
}

/** The query for anything made from the game data in use. Every such key starts with "data". */
export function dataQuery<T>(name: string, load: Load<T>): DataQuery<T> {
  return queryOf(['data', name], async () => load(await readerInUse()));
}

/** The same for the data as it ships, whatever draft is in use. */
export function bundledQuery<T>(name: string, load: Load<T>): DataQuery<T> {
  return queryOf(['bundled', name], () => load(readBundledFile));
}

import.meta.hot?.on('bastide:data', () => {
  void queryClient.resetQueries({ queryKey: ['bundled'] });
  reloadData();
});
