import { refuseOversize } from '../../documents/json';
import { readRows, refuseMisquoted, type SheetRow } from '../../drafts/spreadsheet/csv';
import { InputError } from '../../input-error';
import { lowestBy } from '../../lists';
import { formatNumber } from '../../words';
import { layoutOf, MOST_COLUMNS, type RosterRow } from './columns';
import { readChat } from './read-chat';
import { readSheet } from './read-sheet';
import { isSignUps, readSignUps } from './read-sign-ups';
import { settle, type Found, type RosterReading } from './reading';
import { rosterKind } from './roster';
import { quoted, withoutEmails } from './tidy';
import type { Vocabulary } from './vocabulary';

const MOST_LINES = 5000;
const LONGEST_LINE = 20_000;
/** A sheet may have many columns that are never looked at, but every word of chat is. */
const LONGEST_CHAT = 100_000;
/** Longer than any name, so what is cut off is a comment. */
const LONGEST_CELL = 200;
const DELIMITERS = ['\t', ',', ';', '|'];
/** Every .xlsx file is a zip archive. */
const ZIP = 'PK\u0003\u0004';

/** Throws an InputError that names the line, if the list cannot be read. */
export async function readRosterFile(
  vocabulary: Vocabulary,
  source: string,
  bytes: Uint8Array,
): Promise<RosterReading> {
  refuseOversize(source, bytes.length, rosterKind.megabytes);
  const text = new TextDecoder().decode(bytes);
  if (!text.startsWith(ZIP)) return readRoster(vocabulary, source, text);

  const { worksheetsOf } = await import('../../drafts/spreadsheet/worksheets');
  const sheets = (await worksheetsOf(source, bytes)).map(({ name, rows }) => {
    const filled = rowsOf(rows, 'row');
    refuseLong(source, filled);
    return { name, ...readSheet(vocabulary, filled) };
  });
  const classesOn = ({ entries }: Found): number =>
    entries.filter(({ said }) => said.length > 0).length + entries.length / MOST_LINES;
  const best = lowestBy(sheets, (sheet) => -classesOn(sheet));
  if (best && sheets.length > 1)
    best.remarks.unshift(`Read only the sheet ${quoted(withoutEmails(best.name))}`);
  return readingOf(vocabulary, source, best ?? { entries: [], remarks: [] });
}

export function readRoster(vocabulary: Vocabulary, source: string, text: string): RosterReading {
  refuseOversize(source, text.length, rosterKind.megabytes);
  // Chat programs put what is pasted between lines of backticks.
  const unfenced = text.replaceAll(/^```\w*$/gm, '');
  if (isSignUps(unfenced))
    return readingOf(vocabulary, source, readSignUps(vocabulary, source, unfenced));
  const lines = unfenced
    .split(/\r\n?|\n/)
    .map((line, index) => ({ place: `line ${index + 1}`, text: line }))
    .filter((line) => line.text.trim() !== '');
  refuseLong(source, lines);
  for (const line of lines) {
    if (/[^\P{Cc}\t]|\uFFFD/u.test(line.text))
      throw new InputError(
        source,
        'is not plain text in UTF-8. Save it as UTF-8, or paste it',
        line.place,
      );
    if (line.text.length > LONGEST_LINE)
      throw new InputError(
        source,
        `is over the limit of ${formatNumber(LONGEST_LINE)} characters`,
        line.place,
      );
  }
  const table = tableIn(vocabulary, source, unfenced);
  if (!table && text.length > LONGEST_CHAT)
    throw new InputError(
      source,
      `is over the limit of ${formatNumber(LONGEST_CHAT)} characters for a list that is not a sheet`,
    );
  const chat = lines.map((line) => ({ ...line, text: withoutEmails(line.text) }));
  const found = table ? readSheet(vocabulary, table) : readChat(vocabulary, chat);
  return readingOf(vocabulary, source, found);
}

function readingOf(vocabulary: Vocabulary, source: string, found: Found): RosterReading {
  if (found.entries.length > 0) return settle(vocabulary, source, found);
  throw new InputError(source, ['names no player', ...found.remarks.slice(0, 1)].join('. '));
}

function refuseLong(source: string, lines: { place: string }[]): void {
  const cause = `is past the limit of ${formatNumber(MOST_LINES)} lines`;
  if (lines.length > MOST_LINES) throw new InputError(source, cause, lines[MOST_LINES]!.place);
}

function rowsOf(rows: SheetRow[], unit: string): RosterRow[] {
  const tidy = (cell: string): string =>
    withoutEmails(cell)
      .replaceAll(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_CELL);
  return rows
    .filter(({ cells }) => cells.some((cell) => cell.trim()))
    .map(({ number, cells }) => ({
      place: `${unit} ${number}`,
      cells: cells.slice(0, MOST_COLUMNS).map(tidy),
    }));
}

/** The text's rows, unless it is chat, which has commas too. */
function tableIn(vocabulary: Vocabulary, source: string, text: string): RosterRow[] | undefined {
  const isSplit = ({ cells }: { cells: string[] }): boolean => cells.length > 1;
  const tables = DELIMITERS.map((delimiter) => {
    const read = readRows(text, delimiter, MOST_LINES);
    // Markdown draws a line under the titles.
    const rows = rowsOf(read, 'line').filter(({ cells }) => !/^[-:]+$/.test(cells.join('')));
    return { delimiter, read, rows };
  });
  const { delimiter, read, rows } = lowestBy(tables, (one) => -one.rows.filter(isSplit).length)!;
  const body = rows.slice(Math.max(rows.findIndex(isSplit), 0));
  const split = body.filter(isSplit);
  const { header, blocks } = layoutOf(vocabulary, rows);
  const isEven = body.every(
    ({ cells }) => cells.length === body[0]!.cells.length && !/\p{L}: /u.test(cells[0]!),
  );
  const hasBareClasses = blocks[0]?.classes.some(
    (column) =>
      2 * split.filter(({ cells }) => vocabulary.isClass(cells[column] ?? '')).length >
      split.length,
  );
  const hasTitles = (rows[header]?.cells ?? []).some((cell) => vocabulary.isTitle(cell));
  const isQuoted = /^"[^"\n]*"[,;\t]?$/m.test(text);
  const above = rows.slice(0, rows.length - body.length);
  const isChatAbove = readChat(
    vocabulary,
    above.slice(0, 3).map(({ place, cells }) => ({ place, text: cells[0]! })),
  ).entries.some(({ said }) => said.some((word) => vocabulary.isClass(word)));
  const isTable =
    isQuoted ||
    (2 * split.length >= body.length &&
      split.length > 0 &&
      (delimiter === '\t' ||
        hasTitles ||
        (isEven && !isChatAbove && (hasBareClasses === true || header >= 0))));
  if (!isTable) return undefined;
  refuseMisquoted(source, read);
  return rows;
}
