import { DATA_FILE_MEGABYTES } from '../../data/tables';
import { refuseOversize } from '../../documents/json';
import { BUILDING_RANKS, BUILDINGS, ranksSheetOf } from '../sheets/building';
import { gridOf, SETTING_TITLES, type GridCursor } from '../sheets/grid';
import { SHEETS, titlesOf, type Sheet, type Workbook } from '../sheets/sheet';
import type { DataSet } from '../values';
import { InputError } from '../../input-error';
import { countOf } from '../../words';
import { readBlock, withBlock } from './block';
import { OWNER_TITLE } from './csv';
import { findTables, titleKey } from './find-table';
import { importTableOfAnyVersion } from '../version-1/spreadsheet';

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
  if (!best) throw new InputError(name, lackOf(data, likely[0]!));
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
  return { sheet, summary, ...importTableOfAnyVersion(data, { ...best, base, source: name }) };
}

function lackOf(data: DataSet, sheet: Sheet): string {
  if (sheet.isSettings)
    return `has no settings of a table under the header ${SETTING_TITLES.join(', ')}`;
  const titles = titlesOf(data, sheet).slice(0, 3).join(', ');
  return `has no header with a table's columns, such as ${titles}`;
}

/** With a header, the text replaces the sheet. Without, it is a block of cells that starts at `at`. */
export function readPaste(workbook: Workbook, text: string, at: GridCursor): Transfer {
  const { base, data, sheet } = workbook;
  refuseOversize(PASTED, text.length, DATA_FILE_MEGABYTES);
  const [table] = findTables(data, [sheet], PASTED, text);
  if (table) {
    const imported = importTableOfAnyVersion(data, { ...table, base, source: PASTED });
    return { sheet, summary: `Pasted the table ${sheet.title}.`, ...imported };
  }
  const block = readBlock(PASTED, text, gridOf(data, sheet).titles[at.column] ?? '');
  const summary = `Pasted ${countOf(block.length, 'row')}.`;
  return { sheet, summary, remarks: [], data: withBlock(workbook, PASTED, block, at) };
}

/**
 * With one building in view, cells go only into its ranks, if `at` is a place among them: anywhere
 * else they would run on into buildings that are out of sight. A whole table is read as ever.
 */
export function readPasteForBuilding(
  workbook: Workbook,
  text: string,
  row: number,
  at?: GridCursor,
): Transfer {
  refuseOversize(PASTED, text.length, DATA_FILE_MEGABYTES);
  const [table] = findTables(workbook.data, [BUILDINGS, BUILDING_RANKS], PASTED, text);
  const top = { line: 0, column: 0 };
  if (
    table &&
    (table.sheet === BUILDINGS || table.header.map(titleKey).includes(titleKey(OWNER_TITLE)))
  )
    return readPaste({ ...workbook, sheet: table.sheet }, text, top);
  if (!table && !at)
    throw new InputError(PASTED, 'has several cells. Paste it among the ranks, or choose “Table”');
  return {
    ...readPaste({ ...workbook, sheet: ranksSheetOf(row) }, text, at ?? top),
    sheet: BUILDINGS,
  };
}
