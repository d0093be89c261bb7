import type * as z from 'zod/mini';
import { parseJson, validate } from '../documents/json';

export const DATA_FILE_MEGABYTES = 5;

/** Gives the text of a file in the data folder, or throws an InputError that names it. */
export type ReadDataFile = (file: string) => Promise<string>;

export function fileOfTable(name: string): string {
  return `${name.replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.json`;
}

export async function loadTable<T>(
  read: ReadDataFile,
  file: string,
  schema: z.ZodMiniType<T>,
): Promise<T> {
  return validate(file, schema, parseJson(file, await read(file)));
}

export async function loadTables<Schemas extends Record<string, z.ZodMiniType>>(
  read: ReadDataFile,
  schemas: Schemas,
): Promise<{ [Name in keyof Schemas]: z.output<Schemas[Name]> }> {
  const entries = await Promise.all(
    Object.entries(schemas).map(async ([name, schema]) => [
      name,
      await loadTable(read, fileOfTable(name), schema),
    ]),
  );
  return Object.fromEntries(entries);
}
