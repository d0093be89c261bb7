import { SETTING_TITLES } from '../sheets/grid';
import { titlesOf, type Sheet } from '../sheets/sheet';
import type { DataSet } from '../values';
import { InputError } from '../../input-error';
import { isFilled, placeTitles, readRows, type SheetRow } from './csv';
import { MOST_SHEET_COLUMNS, MOST_ROWS, refuseLong } from './limits';

const DELIMITERS = ['\t', ',', ';'];
/** So many rows of titles and export details may stand above the header. */
const HEADER_WITHIN = 20;

export interface FoundTable {
  sheet: Sheet;
  header: string[];
  rows: SheetRow[];
  /** How many of the sheet's columns the header names. */
  matches: number;
}

/** "Max by city rank 1" and "maxByCityRank.1" are the same column. */
export function titleKey(title: string): string {
  return title.toLowerCase().replaceAll(/[^\p{L}\d]/gu, '');
}

/** Each way to read the text as one of these sheets, the best first; the earlier sheet wins a tie. */
export function findTables(
  data: DataSet,
  sheets: readonly Sheet[],
  source: string,
  text: string,
): FoundTable[] {
  const readings = DELIMITERS.map((delimiter) =>
    readRows(text, delimiter, HEADER_WITHIN + MOST_ROWS + 1).filter(isFilled),
  );
  refuseLong(source, Math.min(...readings.map(({ length }) => length)) - HEADER_WITHIN);
  if (
    readings.some((rows) =>
      rows.some(({ cells }) => cells.findLastIndex(Boolean) >= MOST_SHEET_COLUMNS),
    )
  ) {
    throw new InputError(source, `has more than ${MOST_SHEET_COLUMNS} columns, which is the limit`);
  }
  return sheets
    .flatMap((sheet) => {
      const titles = [...placeTitles(sheet), ...titlesOf(data, sheet)];
      const keys = new Set(titles.map(titleKey));
      return readings
        .map((rows) => (sheet.isSettings ? settingsAsRow(rows) : rows))
        .flatMap((rows) =>
          rows.slice(0, HEADER_WITHIN).map(({ cells: header }, index) => {
            const matches = new Set(header.map(titleKey).filter((key) => keys.has(key))).size;
            return { sheet, header, matches, rows: rows.slice(index + 1) };
          }),
        );
    })
    .filter(({ sheet, matches }) => matches >= (sheet.isSettings ? 1 : 2))
    .toSorted((a, b) => b.matches - a.matches);
}

/** Settings run down a spreadsheet. Turned on their side, they are a header and one row. */
function settingsAsRow(rows: SheetRow[]): SheetRow[] {
  const keys = SETTING_TITLES.map(titleKey);
  const top = rows.findIndex(({ cells }) => keys.every((key) => cells.map(titleKey).includes(key)));
  if (top < 0) return [];
  const header = rows[top]!.cells.map(titleKey);
  const body = rows.slice(top + 1);
  // A value that was cut in two, as "3,2" is by commas, is put together again.
  const valueOf = (cells: string[], column: number): string =>
    column === header.length - 1
      ? cells.slice(column).filter(Boolean).join(',')
      : (cells[column] ?? '');
  const misquoted = body.find(({ isMisquoted }) => isMisquoted);
  return keys.map((key) => ({
    number: 0,
    ...misquoted,
    cells: body.map(({ cells }) => valueOf(cells, header.indexOf(key))),
  }));
}
