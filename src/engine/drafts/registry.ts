import type * as z from 'zod/mini';
import { loadAlmanacRules } from '../data/almanac-rules';
import { almanacTables } from '../data/almanac-schema';
import { CASTLE_FILE, castleSchema } from '../data/castle-schema';
import { loadCityRules } from '../data/city-rules';
import { cityTables, type CityRules } from '../data/city-schema';
import { cycleTables, loadCycleRules } from '../data/cycle-rules';
import { loadSiegeRules, type SiegeRules } from '../data/siege-rules';
import { siegeTables } from '../data/siege-schema';
import { fileOfTable, type ReadDataFile } from '../data/tables';
import { parseJson } from '../documents/json';
import { capitalised } from '../words';
import { spacedOut } from './naming';
import type { DataSet } from './values';

export interface DataTable {
  file: string;
  title: string;
  schema: z.ZodMiniType;
}

/** Tables that are loaded, and checked against each other, together. */
export interface Area<Rules = unknown> {
  title: string;
  tables: DataTable[];
  load: (read: ReadDataFile) => Promise<Rules>;
}

const TITLES: Record<string, string> = {
  siege: 'Siege timings',
  model: 'Player model',
  classes: 'Troop classes',
  cycle: 'Registration',
  almanac: 'Almanac figures',
};

function tablesOf(schemas: Record<string, z.ZodMiniType>): DataTable[] {
  return Object.entries(schemas).map(([name, schema]) => ({
    file: fileOfTable(name),
    title: TITLES[name] ?? capitalised(spacedOut(name)),
    schema,
  }));
}

const castle = { file: CASTLE_FILE, title: 'Castle', schema: castleSchema };

export const CITY: Area<CityRules> = {
  title: 'City',
  tables: tablesOf(cityTables),
  load: loadCityRules,
};
export const SIEGE: Area<SiegeRules> = {
  title: 'Siege',
  tables: [...tablesOf(siegeTables), castle],
  load: loadSiegeRules,
};

/** Editors, spreadsheets, patch notes, export and lint all follow from this list and its schemas. */
export const AREAS: readonly Area[] = [
  CITY,
  SIEGE,
  { title: 'Live rooms', tables: tablesOf(cycleTables), load: loadCycleRules },
  { title: 'Almanac', tables: tablesOf(almanacTables), load: loadAlmanacRules },
];
export const TABLES: readonly DataTable[] = AREAS.flatMap(({ tables }) => tables);

export function titleOf(file: unknown): string {
  return TABLES.find((table) => table.file === file)?.title ?? JSON.stringify(file);
}

export interface Folder {
  data: DataSet;
  /** Each file as it is written. */
  texts: Readonly<Record<string, string>>;
}

/** Every table, parsed but not checked. */
export async function readFolder(read: ReadDataFile): Promise<Folder> {
  const files = await Promise.all(
    TABLES.map(async ({ file }) => [file, await read(file)] as const),
  );
  return {
    texts: Object.fromEntries(files),
    data: Object.fromEntries(files.map(([file, text]) => [file, parseJson(file, text)])),
  };
}

/** A data set as a folder, for the loaders. */
export function readerOf(data: DataSet): ReadDataFile {
  return async (file) => JSON.stringify(data[file]);
}

export function cityDataOf(rules: CityRules): DataSet {
  const names = Object.keys(cityTables) as (keyof CityRules)[];
  return Object.fromEntries(names.map((name) => [fileOfTable(name), rules[name]]));
}
