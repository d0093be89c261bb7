import { InputError } from '../../input-error';
import { sumOf } from '../../lists';
import { listOf } from '../../words';
import type { SheetField } from '../sheets/fields';
import { columnsOf, counterTitle, type Sheet } from '../sheets/sheet';
import { listAt, valueAt, type DataSet } from '../values';
import type { SheetRow } from './csv';
import { titleKey, type FoundTable } from './find-table';
import { readCell } from './read-cell';

const TOTAL =
  /(?<!\p{L})((sub)?total[es]?|sum|summe|gesamt|ergebnis|suma|soma|somme|tổng|average|avg|mean)(?!\p{L})/iu;
/** A spreadsheet may show a sum of fractions with two decimals. */
const ROUNDING = 0.0051;
const MOST_NAMED = 20;
const UNCLEAR =
  'looks like a row of totals, but does not hold the sums of the rows above. Remove it, or if it is a real row, add it in the editor first';

/** The field under each of the spreadsheet's titles. None for a column that the sheet lacks. */
type Fields = (SheetField | undefined)[];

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
  const kept: SheetRow[] = [];
  const extra = { units: [] as string[], totals: [] as string[] };
  for (const row of rows) {
    const place = `row ${row.number}`;
    if (row.isMisquoted || names.has(labelOf(row).toLowerCase())) kept.push(row);
    else if (row === rows[0] && holdsUnits(row, fields)) extra.units.push(place);
    else {
      const answer = holdsTotals(row, kept, fields, row === rows.at(-1));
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

/** Sums alone prove nothing, since 0, 1, 2 and 3 are as likely the levels of a wall. */
function holdsTotals(
  row: SheetRow,
  above: SheetRow[],
  fields: Fields,
  isLast: boolean,
): 'yes' | 'no' | 'maybe' {
  const label = labelOf(row);
  const isCalledTotal = TOTAL.test(label);
  if (!isCalledTotal && !isLast) return 'no';
  if (row.cells.filter(isWord).length > (label ? 1 : 0)) return 'no';
  const isSum = addsUp(row, above, fields);
  const isComplete = isCompleteRow(row, fields);
  if (isCalledTotal) return isSum || !isComplete ? 'yes' : 'maybe';
  if (isComplete) return 'no';
  if (label) return isSum ? 'yes' : 'no';
  // Without a label, it must lack the first cell, which the row above it has.
  const first = fields.findIndex(Boolean);
  if (row.cells[first] || !above.at(-1)?.cells[first]) return 'no';
  return isSum ? 'yes' : 'maybe';
}

/** Whether the row has figures, and each is the sum of its column. */
function addsUp(row: SheetRow, above: SheetRow[], fields: Fields): boolean {
  const gaps = fields.flatMap((field, column) => {
    if (!field || !takesFigures(field) || !/\d/.test(row.cells[column] ?? '')) return [];
    const figureOf = ({ cells }: SheetRow): number => Number(readCell(cells[column] ?? '', field));
    return [figureOf(row) - sumOf(above, (other) => figureOf(other) || 0)];
  });
  return above.length > 1 && gaps.length > 0 && gaps.every((gap) => Math.abs(gap) <= ROUNDING);
}

/** Whether each of the sheet's columns has a value of its kind, or may do without. */
function isCompleteRow({ cells }: SheetRow, fields: Fields): boolean {
  return fields.every((field, column) => {
    const text = cells[column] ?? '';
    if (!field) return true;
    if (text === '') return field.absent !== undefined || field.kind === 'list';
    const value = readCell(text, field);
    if (takesFigures(field)) return typeof value === 'number';
    return field.choices?.includes(value as string) ?? true;
  });
}
