import { valueAt, withValue, type DataSet, type Path } from '../values';
import { gridOf } from './grid';
import { sheetAt, type Sheet } from './sheet';

export interface NumberColumn {
  /** Its place in the sheet's grid. */
  column: number;
  title: string;
  cells: { name: string; path: Path }[];
}

/** Numbers that identify a row, and are no quantity. */
const LABEL_FIELDS = new Set<unknown>(['id', 'code', 'level']);

export function isQuantity(data: DataSet, path: Path): boolean {
  return typeof valueAt(data, path) === 'number' && !LABEL_FIELDS.has(path.at(-1));
}

export function numberAt(data: DataSet, path: Path): number {
  return valueAt(data, path) as number;
}

export function numberColumns(data: DataSet, sheet: Sheet): NumberColumn[] {
  const { titles, lines } = gridOf(data, sheet);
  const rows = lines.map(({ name, cells }) => cells().map(({ path }) => ({ name, path })));
  return titles
    .map((title, column) => ({
      column,
      title,
      cells: rows.map((row) => row[column]!).filter(({ path }) => isQuantity(data, path)),
    }))
    .filter(({ cells }) => cells.length > 0);
}

/** By the schema, since a cell that takes fractions may hold a whole number. */
export function isWholeCell(path: Path): boolean {
  const sheet = sheetAt(path)!;
  const field = path
    .slice(sheet.steps.length + Number(!sheet.isSettings))
    .reduce((outer, step) => outer.item ?? outer.fields?.[step] ?? outer, sheet.row);
  return field.kind === 'whole';
}

/** Whole cells stay whole, and the rest are kept free of the noise of binary fractions. */
export function withNumbers(
  data: DataSet,
  paths: Path[],
  change: (value: number, path: Path) => number,
): DataSet {
  return paths.reduce((edited, path) => {
    const value = Number(change(numberAt(data, path), path).toPrecision(14));
    return withValue(edited, path, isWholeCell(path) ? Math.round(value) : value);
  }, data);
}
