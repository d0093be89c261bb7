import { capitalised } from '../../words';
import { counterOf, fieldName, rowName, spacedOut } from '../naming';
import { idsOffered, placesOf, referenceAt } from '../references';
import { TABLES, type DataTable } from '../registry';
import { listAt, valueAt, type DataSet, type Path } from '../values';
import { isObject } from '../../same';
import { fieldOf, type SheetField } from './fields';

/** A part of a table that is flat, and so fits an editor and a spreadsheet. */
export interface Sheet {
  /** Also its file's name in a spreadsheet export. */
  id: string;
  title: string;
  file: string;
  /** The way to its list or its settings. * stands for each row of an outer list. */
  steps: Path;
  /** One row of a list. */
  row: SheetField;
  /** A single object, shown with a line for each field. */
  isSettings: boolean;
  /** Where its schema sets a limit. */
  mostRows?: number;
}

export interface Workbook {
  base: DataSet;
  data: DataSet;
  /** The one that is open. */
  sheet: Sheet;
}

export interface Column {
  title: string;
  /** Within a row. */
  steps: Path;
  field: SheetField;
}

export interface NamedRow {
  name: string;
  /** For a row of an inner list, the outer row that holds it. */
  owner?: string;
  path: Path;
}

function holdsRows({ kind, item }: SheetField): boolean {
  return kind === 'list' && item!.kind === 'object';
}

function sheetsOf({ file, title, schema }: DataTable): Sheet[] {
  const root = fieldOf(schema);
  const isSettings = !holdsRows(root);
  const row = isSettings ? root : root.item!;
  const id = /([\w-]+)\.json$/.exec(file)![1]!;
  const inner = Object.entries(row.fields!).filter(([, field]) => holdsRows(field));
  return [
    { id, title, file, steps: [file], row, isSettings, mostRows: root.longest },
    ...inner.map(([key, field]) => ({
      id: `${id}-${key}`,
      title: `${title}: ${spacedOut(key)}`,
      file,
      steps: isSettings ? [file, key] : [file, '*', key],
      row: field.item!,
      isSettings: false,
      mostRows: isSettings ? field.longest : undefined,
    })),
  ];
}

export const SHEETS: readonly Sheet[] = TABLES.flatMap(sheetsOf);

export function isNested({ steps }: Sheet): boolean {
  return steps.includes('*');
}

/** The innermost sheet that shows the value at this path. */
export function sheetAt(path: Path): Sheet | undefined {
  return SHEETS.findLast(({ steps }) =>
    steps.every((step, depth) => step === '*' || step === path[depth]),
  );
}

/** The lists that a sheet shows: one, or one for each outer row. */
export function listsOf(data: DataSet, sheet: Sheet): { owner?: string; path: Path }[] {
  const { file, steps } = sheet;
  if (!isNested(sheet)) return [{ path: steps }];
  return listAt(data, [file]).map((outer, index) => ({
    owner: rowName([file], outer, index),
    path: [file, index, steps[2]!],
  }));
}

export function rowsOf(data: DataSet, sheet: Sheet): NamedRow[] {
  if (sheet.isSettings) return [{ name: sheet.title, path: sheet.steps }];
  return listsOf(data, sheet).flatMap(({ owner, path }) =>
    listAt(data, path).map((row, index) => ({
      name: rowName(path, row, index),
      owner,
      path: [...path, index],
    })),
  );
}

/** "Rank", for a sheet whose rows are known by their number. */
export function counterTitle({ steps }: Sheet): string | undefined {
  const counter = counterOf(steps);
  return counter && capitalised(counter);
}

export function columnsOf(data: DataSet, sheet: Sheet): Column[] {
  const rowSteps = sheet.isSettings ? sheet.steps : [...sheet.steps, '*'];
  const spread = (field: SheetField, steps: Path): Column[] => {
    const place = [...rowSteps, ...steps].map(String);
    const reference = referenceAt(place);
    const ids = reference && idsOffered(data, reference);
    if (holdsRows(field) && steps.length === 1) return [];
    if (field.kind === 'object' && !field.absent) {
      return Object.entries(field.fields!).flatMap(([key, part]) => spread(part, [...steps, key]));
    }
    if (field.kind === 'record') {
      const held = placesOf(data, place).map((path) => valueAt(data, path));
      const keys = new Set([...(ids ?? []), ...held.filter(isObject).flatMap(Object.keys)]);
      return [...keys].flatMap((key) =>
        spread({ ...field.item!, absent: 'left-out' }, [...steps, key]),
      );
    }
    if (steps.at(-1) === 'maxByCityRank') {
      const ranks = listAt(data, ['city-ranks.json']);
      return ranks.flatMap((_, rank) => spread(field.item!, [...steps, rank]));
    }
    const offered = ids && field.kind === 'text' ? { ...field, choices: ids } : field;
    return [{ title: capitalised(fieldName(steps)), steps, field: offered }];
  };
  return spread(sheet.row, []);
}

export function titlesOf(data: DataSet, sheet: Sheet): string[] {
  return columnsOf(data, sheet).map(({ title }) => title);
}

/** A value as a cell shows it, and as it would be typed. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value;
  const isPlain = (item: unknown): boolean =>
    typeof item === 'number' || (typeof item === 'string' && /^[^\s,;[][^,;]*$/.test(item));
  return Array.isArray(value) && value.every(isPlain) ? value.join(', ') : JSON.stringify(value);
}
