import { InputError } from '../../input-error';
import { countOf, formatNumber } from '../../words';
import { keepInStep } from '../in-step';
import { gridOf, type GridCursor } from '../sheets/grid';
import { freshRows } from '../sheets/rows';
import { isNested, type Workbook } from '../sheets/sheet';
import { listAt, valueAt, withValue, type DataSet } from '../values';
import { readRows, refuseMisquoted } from './csv';
import { titleKey } from './find-table';
import { MOST_ROWS, refuseLong, refuseOverfull } from './limits';
import { readCell } from './read-cell';

/** Cells go by position, so a row of blank cells counts. A bare line among wider ones does not. */
export function readBlock(source: string, text: string, titleAbove: string): string[][] {
  const read = readRows(text, '\t', MOST_ROWS + 2);
  refuseMisquoted(source, read);
  const rows = read.map(({ cells }) => cells);
  const isWide = rows.some(({ length }) => length > 1);
  const block = rows.filter((cells) => !isWide || cells.length > 1 || cells[0]);
  // One column is too little to pass for a table, but may still come with its header.
  if (!isWide && block[0] && titleKey(block[0][0]!) === titleKey(titleAbove)) block.shift();
  refuseLong(source, lengthInUse(block));
  return block;
}

function lengthInUse(block: readonly string[][]): number {
  return block.findLastIndex((cells) => cells.some(Boolean)) + 1;
}

/** Lays a block of cells over the open sheet from `at` on, and adds the rows that it needs. */
export function withBlock(
  workbook: Workbook,
  source: string,
  block: readonly string[][],
  at: GridCursor,
): DataSet {
  const { data, sheet } = workbook;
  const { titles, lines } = gridOf(data, sheet);
  const room = titles.length - at.column;
  if (block.some((cells) => cells.slice(room).some(Boolean))) {
    throw new InputError(source, `is wider than the ${countOf(room, 'column')} from this cell on`);
  }
  const short = at.line + lengthInUse(block) - lines.length;
  if (short > 0 && (sheet.isSettings || isNested(sheet))) {
    const cause = `runs ${formatNumber(short)} past the last row. Paste it with its header`;
    throw new InputError(source, cause);
  }
  if (short > 0) refuseOverfull(source, sheet, lines.length + short);
  const longer = short > 0 ? lengthened(workbook, short) : data;
  const pasted = gridOf(longer, sheet)
    .lines.slice(at.line, at.line + block.length)
    .reduce((result, { path, cells }, line) => {
      const texts = block[line]!;
      // A row at a time, since each write to the data copies the whole list.
      const row = cells()
        .slice(at.column, at.column + texts.length)
        .reduce(
          (own, cell, column) =>
            withValue(own, cell.path.slice(path.length), readCell(texts[column]!, cell.field)),
          valueAt(result, path),
        );
      return withValue(result, path, row);
    }, longer);
  return keepInStep(longer, pasted);
}

function lengthened(workbook: Workbook, count: number): DataSet {
  const { data, sheet } = workbook;
  const rows = [...listAt(data, sheet.steps), ...freshRows(workbook, sheet.steps, count)];
  return keepInStep(data, withValue(data, sheet.steps, rows));
}
