import Papa from 'papaparse';
import { InputError } from '../../input-error';
import { SETTING_TITLES } from '../sheets/grid';
import { cellText, columnsOf, counterTitle, isNested, rowsOf, type Sheet } from '../sheets/sheet';
import { idOf, valueAt, type DataSet } from '../values';

export const OWNER_TITLE = 'Belongs to';

/** Text that a spreadsheet would run, or that would pass for such text once escaped. */
const FORMULA = /^['\s]*[=+\-@＝＋－＠]/;

/** Columns that say where a row is, and hold none of its fields. */
export function placeTitles(sheet: Sheet): string[] {
  return [isNested(sheet) ? OWNER_TITLE : undefined, counterTitle(sheet)].filter(
    (title) => title !== undefined,
  );
}

/** With a header. Numbers stay numbers, and text gets an apostrophe before anything like a formula. */
export function writeSheet(data: DataSet, sheet: Sheet, delimiter: ',' | '\t'): string {
  const columns = columnsOf(data, sheet);
  const rows = rowsOf(data, sheet).map(({ path }) => [
    ...(isNested(sheet) ? [idOf(valueAt(data, path.slice(0, 2)))] : []),
    ...(counterTitle(sheet) ? [Number(path.at(-1)) + 1] : []),
    ...columns.map(({ steps }) => {
      const value = valueAt(data, [...path, ...steps]);
      return typeof value === 'number' ? value : cellText(value);
    }),
  ]);
  const titles = columns.map(({ title }) => title);
  const table = sheet.isSettings
    ? [[...SETTING_TITLES], ...titles.map((title, column) => [title, rows[0]![column]])]
    : [[...placeTitles(sheet), ...titles], ...rows];
  return Papa.unparse(table, { delimiter, escapeFormulae: FORMULA });
}

export interface SheetRow {
  /** As the spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** A stray quote can swallow every row after it. */
  isMisquoted?: boolean;
}

export function isFilled({ cells }: SheetRow): boolean {
  return cells.some(Boolean);
}

export function refuseMisquoted(source: string, rows: readonly SheetRow[]): void {
  const row = rows.find(({ isMisquoted }) => isMisquoted);
  if (!row) return;
  const cause = 'has a cell that starts with a quote and does not end with one';
  throw new InputError(source, cause, `row ${row.number}`);
}

/**
 * The rows of CSV or of pasted text, with what `writeSheet` escaped put back. It stops
 * after `mostRows` rows that hold something, so that too long a file is refused quickly.
 */
export function readRows(text: string, delimiter: string, mostRows: number): SheetRow[] {
  const even = text
    .replaceAll(/\r\n?/g, '\n')
    .replace(/^```\w*\n(.*)```\s*$/s, '$1')
    .replace(/\n$/, '')
    .replaceAll(new RegExp(`[${delimiter}] "(?!")`, 'g'), `${delimiter}"`);
  const rows: SheetRow[] = [];
  let filled = 0;
  Papa.parse<string[]>(even, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before the first step.
    fastMode: false,
    step({ data, errors }, parser) {
      const row = {
        number: rows.length + 1,
        cells: data.map(unescaped),
        isMisquoted: errors.length > 0,
      };
      rows.push(row);
      if (isFilled(row) && ++filled === mostRows) parser.abort();
    },
  });
  return rows;
}

function unescaped(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1).trim() : text;
}
