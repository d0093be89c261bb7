import * as z from 'zod/mini';
import { parseJson, validate } from '../documents/json';
import { InputError } from '../input-error';

export const DATA_FILE_MEGABYTES = 5;

/** Gives the text of a file in the data folder, or throws an InputError that names it. */
export type ReadDataFile = (file: string) => Promise<string>;

export function fileOfTable(name: string): string {
  if (name === 'castle') return 'maps/castle.json';
  return `${name.replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.json`;
}

export async function loadTable<T>(
  read: ReadDataFile,
  file: string,
  schema: z.ZodMiniType<T>,
): Promise<T> {
  return validate(file, schema, parseJson(file, await read(file)));
}

export type TablesOf<Schemas> = { [Name in keyof Schemas]: z.output<Schemas[Name]> };

/** A loader needs only the first of the faults. The Data screen lists them all. */
export async function loadTables<Schemas extends Record<string, z.ZodMiniType>>(
  read: ReadDataFile,
  schemas: Schemas,
  faultsIn?: (tables: TablesOf<Schemas>) => Iterable<TableFault>,
): Promise<TablesOf<Schemas>> {
  const entries = await Promise.all(
    Object.entries(schemas).map(async ([name, schema]) => [
      name,
      await loadTable(read, fileOfTable(name), schema),
    ]),
  );
  const tables: TablesOf<Schemas> = Object.fromEntries(entries);
  const [fault] = faultsIn?.(tables) ?? [];
  if (fault) throw new InputError(fault.file, fault.cause, z.core.toDotPath(fault.path));
  return tables;
}

/** What a schema cannot say, since it takes other rows or other tables to see it. */
export interface TableFault {
  file: string;
  /** Within the file. */
  path: (string | number)[];
  cause: string;
}

export function tableFault(table: string, path: TableFault['path'], cause: string): TableFault {
  return { file: fileOfTable(table), path, cause };
}
