import { DATA_FILE_MEGABYTES } from '../../data/tables';
import { refuseOversize } from '../../documents/json';
import { gridOf } from '../sheets/grid';
import { freshRow, withRow } from '../sheets/rows';
import { isNested, SHEETS, type Sheet } from '../sheets/sheet';
import { withValue, type DataSet } from '../values';
import { keepInStep } from '../in-step';
import { InputError } from '../../input-error';
import { countOf, formatNumber } from '../../words';
import { findTables, MOST_ROWS, titleKey } from './find-table';
import { importTable } from './import-table';
import { readCell } from './read-cell';
import { readCells } from './csv';

export interface Workbook {
  base: DataSet;
  data: DataSet;
  /** The one that is open. */
  sheet: Sheet;
}

export interface Transfer {
  data: DataSet;
  sheet: Sheet;
  summary: string;
  remarks: string[];
}

const PASTED = 'The pasted text';

/** Into the sheet whose columns it has. Among equals its name decides, and then the open sheet. */
export function readCsv(
  { base, data, sheet: open }: Workbook,
  name: string,
  text: string,
): Transfer {
  if (text.trim() === '') throw new InputError(name, 'is empty');
  if (/[\uFFFD\0]/.test(text))
    throw new InputError(name, 'is not UTF-8 text. Save it as "CSV UTF-8"');
  const named = SHEETS.filter(({ id }) => titleKey(name).includes(titleKey(id)));
  const likely = [...named.toSorted((a, b) => b.id.length - a.id.length), open];
  const [best, ...others] = findTables(data, [...new Set([...likely, ...SHEETS])], name, text);
  if (!best) {
    const titles = gridOf(data, open).titles.slice(0, 3).join(', ');
    throw new InputError(name, `has no header with a table's columns, such as ${titles}`);
  }
  const rival = others.find(
    ({ sheet, matches }) => sheet !== best.sheet && matches === best.matches,
  );
  if (rival && !likely.includes(best.sheet)) {
    throw new InputError(
      name,
      `fits both ${best.sheet.title} and ${rival.sheet.title}. Open the table first`,
    );
  }
  const { sheet } = best;
  const summary = `Read ${name} into ${sheet.title}.`;
  return { sheet, summary, ...importTable(data, { ...best, base, source: name }) };
}

/** With a header, the text replaces the sheet. Without, it is a block of cells that starts at `at`. */
export function readPaste(
  workbook: Workbook,
  text: string,
  at: { line: number; column: number },
): Transfer {
  const { base, data, sheet } = workbook;
  refuseOversize(PASTED, text.length, DATA_FILE_MEGABYTES);
  const [table] = findTables(data, [sheet], PASTED, text);
  if (table) {
    const imported = importTable(data, { ...table, base, source: PASTED });
    return { sheet, summary: `Pasted the table ${sheet.title}.`, ...imported };
  }
  const block = readCells(text, '\t').filter(
    (cells, _, all) => cells.some(Boolean) || all[0]!.length === 1,
  );
  let grown = data;
  const grid = gridOf(data, sheet);
  const short = at.line + block.length - grid.lines.length;
  if (block.some((cells) => cells.slice(grid.titles.length - at.column).some(Boolean))) {
    throw new InputError(
      PASTED,
      `is wider than the ${countOf(grid.titles.length - at.column, 'column')} from this cell on`,
    );
  }
  if (short > 0 && (sheet.isSettings || isNested(sheet) || block.length > MOST_ROWS)) {
    throw new InputError(
      PASTED,
      `runs ${formatNumber(short)} past the last row. Paste it with its header`,
    );
  }
  for (let added = 0; added < short; added++) {
    grown = withRow(grown, sheet.steps, freshRow({ base, data: grown }, sheet, sheet.steps));
  }
  const { lines } = gridOf(grown, sheet);
  let pasted = grown;
  block.forEach((cells, row) => {
    lines[at.line + row]!.cells.slice(at.column, at.column + cells.length).forEach(
      ({ path, field }, column) => {
        pasted = withValue(pasted, path, readCell(cells[column]!, field));
      },
    );
  });
  const summary = `Pasted ${countOf(block.length, 'row')}.`;
  return { sheet, summary, remarks: [], data: keepInStep(grown, pasted) };
}
