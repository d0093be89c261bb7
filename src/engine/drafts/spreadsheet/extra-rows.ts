import { InputError } from '../../input-error';
import { sumOf } from '../../lists';
import { memoised } from '../../memoised';
import { listOf } from '../../words';
import type { SheetField } from '../sheets/fields';
import { columnsOf, counterTitle, type Sheet } from '../sheets/sheet';
import { listAt, valueAt, type DataSet } from '../values';
import type { SheetRow } from './csv';
import { titleKey, type FoundTable } from './find-table';
import { readCell } from './read-cell';

/** A whole label, with the name of what a subtotal is for. "Mean Tower" is none. */
const TOTAL =
  /^(?:(?<of>.+) )??(grand |sub-? ?)?(total[es]?( général| general)?|sum|summe|(gesamt)?ergebnis|gesamt|suma|soma|somme|tổng( cộng)?|average|avg|mean)\P{L}*$/u;
/** A spreadsheet may show a sum of fractions with two decimals. */
const ROUNDING = 0.0051;
const MOST_NAMED = 20;
const UNCLEAR =
  'looks like a row of totals, but may be data. Remove it, or if it is a real row, add it in the editor first';

/** The field under each of the spreadsheet's titles. None for a column that the sheet lacks. */
type Fields = (SheetField | undefined)[];

interface Table {
  fields: Fields;
  names: Set<string>;
  /** Each row is read once, however many subtotals lie below it. */
  valuesOf: (row: SheetRow) => unknown[];
}

/**
 * Takes out what people add to a table: units under the header, and totals. The remarks name
 * those rows. Throws an InputError for a row that may as well be one of the table's.
 */
export function withoutExtraRows(
  data: DataSet,
  { sheet, header, rows, source }: FoundTable & { source: string },
): { rows: SheetRow[]; remarks: string[] } {
  if (sheet.isSettings) return { rows, remarks: [] };
  const fields = fieldsUnder(data, sheet, header);
  const names = namesIn(data, sheet);
  const valuesOf = memoised(({ cells }: SheetRow) =>
    fields.map((field, at) => field && readCell(cells[at] ?? '', field, header[at])),
  );
  const table = { fields, names, valuesOf };
  const kept: SheetRow[] = [];
  const extra = { units: [] as string[], totals: [] as string[] };
  for (const row of rows) {
    const place = `row ${row.number}`;
    if (row.isMisquoted || names.has(labelOf(row).toLowerCase())) kept.push(row);
    else if (row === rows[0] && holdsUnits(row, fields)) extra.units.push(place);
    else {
      const answer = holdsTotals(row, kept, table, row === rows.at(-1));
      if (answer === 'maybe') throw new InputError(source, UNCLEAR, place);
      if (answer === 'yes') extra.totals.push(place);
      else kept.push(row);
    }
  }
  const remarks = Object.entries(extra)
    .filter(([, places]) => places.length > 0)
    .map(
      ([what, places]) => `Left out of ${sheet.title}, as ${what}: ${listOf(places, MOST_NAMED)}.`,
    );
  return { rows: kept, remarks };
}

function fieldsUnder(data: DataSet, sheet: Sheet, header: string[]): Fields {
  const fields = new Map(
    columnsOf(data, sheet).map(({ title, steps, field }): [string, SheetField] => [
      titleKey(title),
      // An empty code is one to be given out.
      steps.join() === 'code' ? { ...field, absent: 'left-out' } : field,
    ]),
  );
  const counter = counterTitle(sheet);
  if (counter) fields.set(titleKey(counter), { kind: 'whole' });
  return header.map((title) => fields.get(titleKey(title)));
}

/** The ids and names that the table has now, in lower case. */
function namesIn(data: DataSet, { file, steps }: Sheet): Set<string> {
  const names = [...listAt(data, [file]), ...listAt(data, steps)]
    .flatMap((row) => [valueAt(row, ['id']), valueAt(row, ['name'])])
    .filter((name) => typeof name === 'string');
  return new Set(names.filter(Boolean).map((name) => name.toLowerCase()));
}

function takesFigures(field?: SheetField): boolean {
  return field?.kind === 'whole' || field?.kind === 'decimal';
}

/** Neither a figure, nor a dash, nor a failed formula such as #DIV/0!. */
function isWord(cell: string): boolean {
  return /^(?!#).*\p{L}/u.test(cell) && typeof readCell(cell, { kind: 'whole' }) !== 'number';
}

/** The row's first cell that holds something, if that is a word. */
function labelOf({ cells }: SheetRow): string {
  const first = cells.find(Boolean) ?? '';
  return isWord(first) ? first : '';
}

/** No figure anywhere, and text only where figures belong. */
function holdsUnits({ cells }: SheetRow, fields: Fields): boolean {
  const isUnit = (cell: string, column: number): boolean =>
    takesFigures(fields[column]) && /^[^\d#]+$/.test(cell);
  return (
    cells.some(isUnit) &&
    cells.every((cell, column) => isUnit(cell, column) || /^([-–—]|units?)?$/i.test(cell))
  );
}

function isCalledTotal(label: string, names: Set<string>): boolean {
  const match = TOTAL.exec(label.toLowerCase());
  return match !== null && (!match.groups!.of || names.has(match.groups!.of));
}

/** It takes two signs, since real figures can add up too: 3 is the sum of 0, 1 and 2. */
function holdsTotals(
  row: SheetRow,
  above: SheetRow[],
  table: Table,
  isLast: boolean,
): 'yes' | 'no' | 'maybe' {
  const label = labelOf(row);
  const isTotal = isCalledTotal(label, table.names);
  if (!isTotal && !isLast) return 'no';
  const values = table.valuesOf(row);
  const labelColumn = label ? row.cells.indexOf(label) : -1;
  const isText = (value: unknown, column: number): boolean =>
    column !== labelColumn && typeof value !== 'number' && isWord(row.cells[column] ?? '');
  if (values.some((value, column) => table.fields[column] && isText(value, column))) return 'no';
  const gaps = table.fields.filter((field, column) => field && lacks(field, values[column])).length;
  if (!isTotal && gaps === 0) return 'no';
  const sums = sumsIn(row, above, table);
  const isAlone = gaps > 0 && row.cells.filter(Boolean).length === 1;
  if (isTotal) return sums > 0 || gaps > 1 || isAlone ? 'yes' : 'maybe';
  if (label) {
    if (sums === 0) return 'no';
    return sums > 1 || takesFigures(table.fields[labelColumn]) ? 'yes' : 'maybe';
  }
  // Without a label, it must lack the first cell, which the row above it has.
  const first = table.fields.findIndex(Boolean);
  if (row.cells[first] || !above.at(-1)?.cells[first]) return 'no';
  return sums > 0 ? 'yes' : 'maybe';
}

/** How many figures the row has, if each is the sum of its column. Otherwise none. */
function sumsIn(row: SheetRow, above: SheetRow[], { fields, valuesOf }: Table): number {
  const others = above.map(valuesOf);
  const errors = valuesOf(row).flatMap((value, column) =>
    takesFigures(fields[column]) && typeof value === 'number'
      ? [value - sumOf(others, (values) => Number(values[column]) || 0)]
      : [],
  );
  const addsUp = above.length > 1 && errors.every((error) => Math.abs(error) <= ROUNDING);
  return addsUp ? errors.length : 0;
}

/** Whether a cell is without a value of its kind, where it needs one. */
function lacks(field: SheetField, value: unknown): boolean {
  if (value === undefined || value === null || value === '') return field.absent === undefined;
  if (takesFigures(field)) return typeof value !== 'number';
  return field.choices?.includes(value as string) === false;
}
