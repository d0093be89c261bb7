import type * as z from 'zod/mini';
import { almanacFaults, type AlmanacRules } from '../data/almanac-rules';
import { almanacTables } from '../data/almanac-schema';
import { cityFaults } from '../data/city-rules';
import { cityTables, type CityRules } from '../data/city-schema';
import { cycleFaults, cycleTables, type CycleRules } from '../data/cycle-rules';
import { figureTables } from '../data/figure-schema';
import { rosterTables } from '../data/roster-schema';
import { siegeFaults, type SiegeRules } from '../data/siege-rules';
import { siegeTables } from '../data/siege-schema';
import { fileOfTable, type ReadDataFile, type TableFault } from '../data/tables';
import { parseJson } from '../documents/json';
import { capitalised } from '../words';
import { spacedOut } from './naming';
import type { DataSet, Path } from './values';

export interface DataTable {
  /** Its key in the rules: "cityRanks". */
  name: string;
  file: string;
  title: string;
  schema: z.ZodMiniType;
}

/** Tables that are loaded, and checked against each other, together. */
export interface Area {
  title: string;
  tables: DataTable[];
  faults: (rules: AllRules) => Iterable<TableFault>;
}

type AllRules = CityRules & SiegeRules & CycleRules & AlmanacRules;

const TITLES: Record<string, string> = {
  siege: 'Siege timings',
  model: 'Player model',
  combat: 'Combat rules',
  figures: 'Notes on figures',
  cycle: 'Registration',
  almanac: 'Almanac figures',
};

function tablesOf(schemas: Record<string, z.ZodMiniType>): DataTable[] {
  return Object.entries(schemas).map(([name, schema]) => ({
    name,
    file: fileOfTable(name),
    title: TITLES[name] ?? capitalised(spacedOut(name)),
    schema,
  }));
}

export const CITY: Area = { title: 'City', tables: tablesOf(cityTables), faults: cityFaults };
export const SIEGE: Area = { title: 'Siege', tables: tablesOf(siegeTables), faults: siegeFaults };

/** Editors, spreadsheets, patch notes, export and lint all follow from this list and its schemas. */
export const AREAS: readonly Area[] = [
  CITY,
  SIEGE,
  { title: 'Rosters', tables: tablesOf(rosterTables), faults: () => [] },
  { title: 'Notes', tables: tablesOf(figureTables), faults: () => [] },
  { title: 'Live rooms', tables: tablesOf(cycleTables), faults: cycleFaults },
  { title: 'Almanac', tables: tablesOf(almanacTables), faults: almanacFaults },
];
export const TABLES: readonly DataTable[] = AREAS.flatMap(({ tables }) => tables);

export function isInArea({ tables }: Area, [file]: Path): boolean {
  return tables.some((table) => table.file === file);
}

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

/** Each table under its name. Only a table that has passed its schema is what the type says. */
export function uncheckedRulesOf(data: DataSet): AllRules {
  return Object.fromEntries(
    TABLES.map(({ name, file }) => [name, data[file]]),
  ) as unknown as AllRules;
}

export function cityDataOf(rules: CityRules): DataSet {
  const names = Object.keys(cityTables) as (keyof CityRules)[];
  return Object.fromEntries(names.map((name) => [fileOfTable(name), rules[name]]));
}
