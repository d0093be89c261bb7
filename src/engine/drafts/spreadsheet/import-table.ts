import { InputError } from '../../input-error';
import { groupBy } from '../../lists';
import { isSame } from '../../same';
import { listOf } from '../../words';
import { keepInStep } from '../in-step';
import { namePath } from '../naming';
import { keysOf } from '../pair-rows';
import { titleOf } from '../registry';
import { blankOf } from '../sheets/fields';
import { nextCode } from '../sheets/rows';
import {
  columnsOf,
  counterTitle,
  isNested,
  SHEETS,
  listsOf,
  titlesOf,
  type Column,
} from '../sheets/sheet';
import { idOf, listAt, valueAt, withValue, type DataSet, type Path } from '../values';
import { OWNER_TITLE, placeTitles, refuseMisquoted, type SheetRow } from './csv';
import { withoutExtraRows } from './extra-rows';
import { titleKey, type FoundTable } from './find-table';
import { refuseLong, refuseOverfull } from './limits';
import { matchRows } from './match-rows';
import { readCell } from './read-cell';

interface Context extends FoundTable {
  base: DataSet;
  source: string;
}

/** A column of the sheet, and where the spreadsheet has it: at -1 if nowhere. */
interface PlacedColumn extends Column {
  at: number;
}

interface RowChanges {
  /** The old rows that the spreadsheet lacks, where they were. */
  lost: Path[];
  /** Its rows that the table lacked, where they now are. */
  added: Path[];
}

/** Puts a spreadsheet's rows in place of a sheet's, and says what did not come in. */
export function importTable(data: DataSet, given: Context): { data: DataSet; remarks: string[] } {
  const { sheet, header, source } = given;
  const { rows, remarks: extraRows } = withoutExtraRows(data, given);
  const context = { ...given, rows };
  refuseLong(source, rows.length);
  refuseUnclear(context);
  refuseOverfull(source, sheet, rows.length);
  const first = readInto(data, context);
  const titles = titlesOf(first.data, sheet);
  // New rows can bring new columns, as a class does, which only a second reading knows.
  const hasNewColumns = !isSame(titles, titlesOf(data, sheet));
  const imported = hasNewColumns ? readInto(first.data, context).data : first.data;
  const known = new Set([...placeTitles(sheet), ...titles].map(titleKey));
  const unknown = header.filter((title) => title && !known.has(titleKey(title)));
  const missing = titles.filter((title) => columnIn(context, title) < 0);
  const lost = rowNames(data, first.lost);
  const added = rowNames(imported, first.added);
  const inner = SHEETS.find(
    (other) => other !== sheet && other.file === sheet.file && isNested(other),
  );
  const remarks = [
    ...extraRows,
    unknown.length > 0 &&
      `Left out, as ${sheet.title} has no such ${sheet.isSettings ? 'setting' : 'column'}: ${listOf(unknown)}.`,
    missing.length > 0 && `Not given, and so unchanged: ${listOf(missing)}.`,
    lost.length > 0 && `Not among the rows, and so removed: ${listOf(lost)}.`,
    missing.length > 0 &&
      added.length > 0 &&
      `New, with placeholders in the columns that are not given: ${listOf(added)}.`,
    inner !== undefined &&
      added.length > 0 &&
      `New, with placeholders under ${inner.title} for you to fill in: ${listOf(added)}.`,
  ];
  return { data: imported, remarks: remarks.filter((remark) => remark !== false) };
}

function rowNames(data: DataSet, rows: Path[]): string[] {
  return rows.map((path) => namePath(data, path).rows.join(', '));
}

function columnIn({ header }: FoundTable, title = ''): number {
  const key = titleKey(title);
  return key ? header.findIndex((given) => titleKey(given) === key) : -1;
}

function refuseUnclear({ header, rows, source }: Context): void {
  if (rows.length === 0) throw new InputError(source, 'has a header, but no rows');
  refuseMisquoted(source, rows);
  const keys = header.map(titleKey);
  const twice = header.find((_, column) => keys[column] && keys.indexOf(keys[column]) < column);
  if (twice) throw new InputError(source, `has "${twice}" twice`);
  const long = rows.find(({ cells }) => cells.slice(header.length).some(Boolean));
  if (long) {
    const cause =
      'has more cells than the header. Put quotes round a value that holds the separator';
    throw new InputError(source, cause, `row ${long.number}`);
  }
}

function readInto(data: DataSet, context: Context): RowChanges & { data: DataSet } {
  const { sheet, rows } = context;
  const columns = columnsOf(data, sheet).map((column) => ({
    ...column,
    at: columnIn(context, column.title),
  }));
  if (sheet.isSettings) {
    const settings = withCells(valueAt(data, sheet.steps), rows[0]!, columns);
    return { data: withValue(data, sheet.steps, settings), lost: [], added: [] };
  }
  const lists = [...rowsByList(data, context)].map(([path, own]) => ({
    path,
    ...listFrom(data, path, inOrder(own, context), columns, context),
  }));
  const read = lists.reduce((result, { path, list }) => withValue(result, path, list), data);
  return {
    data: keepInStep(data, read),
    lost: lists.flatMap(({ lost }) => lost),
    added: lists.flatMap(({ added }) => added),
  };
}

function rowsByList(data: DataSet, context: Context): Map<Path, SheetRow[]> {
  const { sheet, source, rows } = context;
  if (!isNested(sheet)) return new Map([[sheet.steps, rows]]);
  const column = columnIn(context, OWNER_TITLE);
  if (column < 0) throw new InputError(source, `needs the column "${OWNER_TITLE}"`);
  const lists = listsOf(data, sheet);
  // An id wins over another row's name.
  const owned = new Map([
    ...lists.map(({ owner, path }) => [owner!.toLowerCase(), path] as const),
    ...lists.map(({ path }) => [String(idOf(valueAt(data, path.slice(0, 2)))), path] as const),
  ]);
  return groupBy(rows, ({ cells, number }) => {
    const given = cells[column] ?? '';
    const path = given && owned.get(given.toLowerCase());
    if (path) return path;
    const cause = given
      ? `"${given.slice(0, 40)}" is not in ${titleOf(sheet.file)}`
      : `has nothing under "${OWNER_TITLE}"`;
    throw new InputError(source, cause, `row ${number}`);
  });
}

/** Rows that are known by their number may have been sorted in another way. */
function inOrder(rows: SheetRow[], context: Context): SheetRow[] {
  const title = counterTitle(context.sheet);
  const column = columnIn(context, title);
  if (column < 0) return rows;
  const numberOf = ({ cells }: SheetRow): number =>
    Number(readCell(cells[column] ?? '', { kind: 'whole' })) || Infinity;
  const sorted = rows.toSorted((a, b) => numberOf(a) - numberOf(b) || 0);
  const odd = sorted.findIndex((row, index) => numberOf(row) !== index + 1);
  if (odd < 0) return sorted;
  // A row with no number is the cause of the gap, wherever the gap shows.
  const { cells, number } = sorted.find((row) => numberOf(row) === Infinity) ?? sorted[odd]!;
  const cause = `${title} must be ${odd + 1}, the next one, but is "${cells[column]?.slice(0, 40) ?? ''}"`;
  throw new InputError(context.source, cause, `row ${number}`);
}

/** Each row starts from the one that it stands for, so that it keeps what the spreadsheet does not show. */
function listFrom(
  data: DataSet,
  path: Path,
  rows: SheetRow[],
  columns: PlacedColumn[],
  context: Context,
): RowChanges & { list: unknown[] } {
  const old = listAt(data, path);
  const places = placesIn(old, rows, columns, context);
  const blank = blankOf(context.sheet.row) as object;
  let code = nextCode(old, listAt(context.base, path));
  const fresh = (): object => ('code' in blank ? { ...blank, code: code++ } : blank);
  const kept = new Set(places);
  return {
    list: rows.map((row, index) => withCells(old[places[index] ?? -1] ?? fresh(), row, columns)),
    lost: [...old.keys()].filter((place) => !kept.has(place)).map((place) => [...path, place]),
    added: [...rows.keys()]
      .filter((row) => old[places[row] ?? -1] === undefined)
      .map((row) => [...path, row]),
  };
}

function placesIn(
  old: unknown[],
  rows: SheetRow[],
  columns: PlacedColumn[],
  context: Context,
): (number | undefined)[] {
  const { sheet, source } = context;
  const keys = keysOf(
    sheet.steps,
    (field) => field in sheet.row.fields! && columnIn(context, field) >= 0,
  );
  if (keys.length > 0) {
    const telling = columns.filter(({ steps }) => keys.flat().includes(steps.join()));
    return matchRows(
      old,
      rows.map((row) => withCells({}, row, telling)),
      keys,
    );
  }
  const missing = columns.find(({ at }) => at < 0);
  const isNumbered = columnIn(context, counterTitle(sheet)) >= 0;
  if (missing && !isNumbered && rows.length !== old.length) {
    throw new InputError(
      source,
      `needs the column "${missing.title}", since its rows are not the table's`,
    );
  }
  return [...rows.keys()];
}

function withCells(start: unknown, { cells }: SheetRow, columns: PlacedColumn[]): unknown {
  return columns.reduce((row, { title, steps, field, at }) => {
    const text = cells[at] ?? '';
    // An empty code is one to be given out.
    const isLeft = at < 0 || (text === '' && steps.join() === 'code');
    return isLeft ? row : withValue(row, steps, readCell(text, field, title));
  }, start);
}
