import { queryOptions, type UseSuspenseQueryOptions } from '@tanstack/react-query';
import { DATA_FILE_MEGABYTES, type ReadDataFile } from '../engine/data/tables';
import { refuseOversize } from '../engine/documents/json';
import { InputError } from '../engine/input-error';

/** Game data that is missing or broken. No screen can stand on it, so the shell shows it. */
export class DataError extends Error {}

const readDataFile: ReadDataFile = async (file) => {
  const response = await fetch(`data/${file}`).catch(() => {
    throw new InputError(file, 'cannot be fetched (no connection)');
  });
  if (!response.ok) throw new InputError(file, `cannot be fetched (HTTP ${response.status})`);
  const body = await response.blob();
  refuseOversize(file, body.size, DATA_FILE_MEGABYTES);
  return body.text();
};

/** The query for anything made from the data folder. Every such key starts with "data". */
export function dataQuery<T>(
  name: string,
  load: (read: ReadDataFile) => Promise<T>,
): UseSuspenseQueryOptions<T, Error, T, string[]> {
  return queryOptions({
    queryKey: ['data', name],
    queryFn: () =>
      load(readDataFile).catch((error: unknown) => {
        throw error instanceof InputError ? new DataError(error.message) : error;
      }),
  });
}
