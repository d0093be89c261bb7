import { keepInStep } from '../in-step';
import { blankOf } from '../sheets/fields';
import { nextCode } from '../sheets/rows';
import { cellText, columnsOf, counterTitle, isNested, listsOf } from '../sheets/sheet';
import type { Column } from '../sheets/sheet';
import { idOf, listAt, valueAt, withValue, type DataSet, type Path } from '../values';
import { InputError } from '../../input-error';
import { groupBy } from '../../lists';
import { countOf, listOf } from '../../words';
import { refuseLong, titleKey, type FoundTable } from './find-table';
import { readCell } from './read-cell';
import { OWNER_TITLE, placeTitles } from './csv';

type SheetRow = FoundTable['rows'][0];

interface Context extends FoundTable {
  base: DataSet;
  source: string;
}

/** Puts a spreadsheet's rows in place of a sheet's, and says what did not come in. */
export function importTable(data: DataSet, context: Context): { data: DataSet; remarks: string[] } {
  const { sheet, header, rows, source } = context;
  refuseLong(source, rows.length);
  refuseUnclear(context);
  // New rows can bring new columns, as a class does, which only a second reading knows.
  const imported = readInto(readInto(data, context), context);
  const titles = columnsOf(imported, sheet).map(({ title }) => title);
  const known = new Set([...placeTitles(sheet), ...titles].map(titleKey));
  const unknown = header.filter((title) => title && !known.has(titleKey(title)));
  const missing = titles.filter((title) => columnIn(context, title) < 0);
  const lost =
    sheet.isSettings || isNested(sheet) ? 0 : listAt(data, sheet.steps).length - rows.length;
  const remarks = [
    unknown.length > 0 && `Left out, as ${sheet.title} has no such column: ${listOf(unknown)}.`,
    missing.length > 0 && `Not given, and so unchanged: ${listOf(missing)}.`,
    lost > 0 && `The table has ${countOf(lost, 'row')} fewer than before.`,
  ];
  return { data: imported, remarks: remarks.filter((remark) => remark !== false) };
}

function columnIn({ header }: FoundTable, title = ''): number {
  const key = titleKey(title);
  return key ? header.findIndex((given) => titleKey(given) === key) : -1;
}

function refuseUnclear({ header, rows, source }: Context): void {
  if (rows.length === 0) throw new InputError(source, 'has a header, but no rows');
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

function readInto(data: DataSet, context: Context): DataSet {
  const { sheet, rows } = context;
  const columns = columnsOf(data, sheet);
  if (sheet.isSettings) {
    return withValue(
      data,
      sheet.steps,
      filled(valueAt(data, sheet.steps), rows[0]!, columns, context),
    );
  }
  const lists = groupBy(rows, (row) => listOfRow(data, row, context).join('\n'));
  const read = [...lists.values()].reduce((result, own) => {
    const path = listOfRow(data, own[0]!, context);
    return withValue(result, path, listFrom(data, path, inOrder(own, context), columns, context));
  }, data);
  return keepInStep(data, read);
}

function listOfRow(data: DataSet, { cells, number }: SheetRow, context: Context): Path {
  const { sheet, source } = context;
  if (!isNested(sheet)) return sheet.steps;
  const column = columnIn(context, OWNER_TITLE);
  if (column < 0) throw new InputError(source, `needs the column "${OWNER_TITLE}"`);
  const given = cells[column] ?? '';
  if (!given) throw new InputError(source, `has nothing under "${OWNER_TITLE}"`, `row ${number}`);
  const list = listsOf(data, sheet).find(({ owner, path }) =>
    [owner, idOf(valueAt(data, path.slice(0, 2)))].some(
      (name) => String(name).toLowerCase() === given.toLowerCase(),
    ),
  );
  if (list) return list.path;
  throw new InputError(source, `"${given.slice(0, 40)}" is not in ${sheet.file}`, `row ${number}`);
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
  columns: Column[],
  context: Context,
): unknown[] {
  const old = listAt(data, path);
  const keys = ['id', 'code', 'name'].filter(
    (key) => key in context.sheet.row.fields! && columnIn(context, key) >= 0,
  );
  const missing = columns.find(({ title }) => columnIn(context, title) < 0);
  const isNumbered = columnIn(context, counterTitle(context.sheet)) >= 0;
  if (keys.length === 0 && !isNumbered && missing && rows.length !== old.length) {
    throw new InputError(
      context.source,
      `needs the column "${missing.title}", since its rows are not the table's`,
    );
  }
  const lookups = keys.map((key) => ({
    column: columnIn(context, key),
    byText: new Map(old.map((each) => [cellText(valueAt(each, [key])), each])),
  }));
  let code = nextCode(old, listAt(context.base, path));
  return rows.map((row, index) => {
    const twins = lookups.map(({ column, byText }) => byText.get(row.cells[column] ?? ''));
    const twin = keys.length > 0 ? twins.find(Boolean) : old[index];
    const blank = blankOf(context.sheet.row) as object;
    return filled(
      twin ?? ('code' in blank ? { ...blank, code: code++ } : blank),
      row,
      columns,
      context,
    );
  });
}

function filled(start: unknown, { cells }: SheetRow, columns: Column[], context: Context): unknown {
  return columns.reduce((row, { title, steps, field }) => {
    const column = columnIn(context, title);
    const text = cells[column] ?? '';
    // An empty code is one to be given out.
    const isLeft = column < 0 || (text === '' && steps.join() === 'code');
    return isLeft ? row : withValue(row, steps, readCell(text, field));
  }, start);
}
