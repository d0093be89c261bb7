import { InputError } from '../../input-error';
import { formatNumber } from '../../words';
import { REFERENCES } from '../references';
import type { Sheet } from '../sheets/sheet';

export const MOST_ROWS = 2000;
export const MOST_SHEET_COLUMNS = 200;
/** Each class is a column or two in other tables, and those must stay within the limit on columns. */
const MOST_ROWS_AS_COLUMNS = 50;

export function refuseLong(source: string, rows: number): void {
  if (rows <= MOST_ROWS) return;
  throw new InputError(source, `has more than ${formatNumber(MOST_ROWS)} rows, which is the limit`);
}

/** `rows` is how many the sheet would be left with. */
export function refuseOverfull(source: string, sheet: Sheet, rows: number): void {
  const makesColumns = REFERENCES.some(
    ({ to, neutral }) => neutral !== undefined && to[0] === sheet.file,
  );
  const most = Math.min(
    sheet.mostRows ?? MOST_ROWS,
    makesColumns ? MOST_ROWS_AS_COLUMNS : MOST_ROWS,
  );
  if (rows <= most) return;
  const cause = `would give ${sheet.title} ${formatNumber(rows)} rows, over the limit of ${formatNumber(most)}`;
  throw new InputError(source, cause);
}
