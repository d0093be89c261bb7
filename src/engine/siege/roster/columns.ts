import { lowestBy } from '../../lists';
import { hasLetters, withoutDecoration, withoutMarkup } from './tidy';
import type { Vocabulary } from './vocabulary';

export interface RosterRow {
  place: string;
  cells: string[];
}

/** Where a player's name is, and what is said of their class. A sheet may have several side by side. */
export interface Block {
  name: number;
  classes: number[];
}

export interface ColumnLayout {
  /** The row of titles, or -1. */
  header: number;
  blocks: Block[];
  /** Columns of yes and no. */
  answers: number[];
  /** The column that gives each player's party. */
  party?: number;
  /** Most names have a number or a bullet before them. Where few do, as in "1-Hit", it is part of the name. */
  isNumbered?: boolean;
}

export const MOST_COLUMNS = 100;
/** Contents are judged by so many rows. */
const SAMPLE_ROWS = 200;
const DEEPEST_HEADER = 12;
const GAME_NAME = /^\S{1,10}$/;
const STAMP = /\d:\d\d|\d[/.-]\d+[/.-]\d|:\/\//;

function isText(cell: string): boolean {
  return hasLetters(cell) && !STAMP.test(cell);
}

/** Tells a sheet's columns by what they hold. Titles only break ties. */
export function layoutOf(vocabulary: Vocabulary, all: RosterRow[]): ColumnLayout {
  const rows = all.slice(0, SAMPLE_ROWS).map(({ cells }) => cells);
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, column) => column);
  const header = headerOf(vocabulary, rows);
  const body = rows.slice(header + 1);
  const titleOf = (column: number): string => rows[header]?.[column] ?? '';
  const cellsOf = (column: number): string[] => body.flatMap((cells) => cells[column] || []);
  const share = (column: number, test: (cell: string) => unknown): number =>
    cellsOf(column).filter(test).length / Math.max(cellsOf(column).length, 1);

  const isClassColumn = (column: number): boolean =>
    (vocabulary.is('classTitles', titleOf(column)) && share(column, isText) > 0.5) ||
    share(column, (cell) => isClassCell(vocabulary, cell)) >= 0.5;
  const answers = columns.filter(
    (column) =>
      share(column, (cell) => vocabulary.is('yes', cell) || vocabulary.is('no', cell)) > 0.5,
  );
  const party = columns.find(
    (column) =>
      !answers.includes(column) &&
      share(column, (cell) => vocabulary.isParty(cell) || isPartyNumber(cell)) > 0.5 &&
      (vocabulary.is('parties', titleOf(column)) ||
        body.some((cells) => isBesidePlayer(vocabulary, cells, column))),
  );
  const texts = columns.filter(
    (column) =>
      column !== party &&
      !answers.includes(column) &&
      share(column, (cell) => isText(cell) && !vocabulary.isHeading(cell)) >= 0.5,
  );
  const nameLikeness = (column: number): number =>
    (3 * new Set(cellsOf(column)).size) / body.length +
    share(column, (cell) => GAME_NAME.test(cell)) +
    3 * Number(vocabulary.mentions('characterTitles', titleOf(column))) +
    2 * Number(vocabulary.mentions('nameTitles', titleOf(column))) -
    3 * Number(vocabulary.mentions('classTitles', titleOf(column))) -
    3 * share(column, (cell) => isClassWord(vocabulary, cell));
  const name = lowestBy(
    texts.filter((column) => share(column, (cell) => isClassWord(vocabulary, cell)) < 1),
    (column) => -nameLikeness(column),
  );
  if (name === undefined) return { header, blocks: [], answers };

  const classes = columns.filter(
    (column) =>
      column !== name &&
      isClassColumn(column) &&
      share(column, (cell) => vocabulary.statusOf(cell)) < 1,
  );
  const isNameColumn = (column: number): boolean =>
    texts.includes(column) && !classes.includes(column);
  const step = [-1, 1].find((one) => classes.every((column) => isNameColumn(column + one)));
  const isRepeated = classes.length > 1 && new Set(classes.map(titleOf)).size === 1;
  const blocks =
    isRepeated && step
      ? classes.map((column) => ({ name: column + step, classes: [column] }))
      : [{ name, classes }];
  const isNumbered = share(name, (cell) => withoutDecoration(cell) !== withoutMarkup(cell)) > 0.5;
  return { header, blocks, answers, party, isNumbered };
}

function isPartyNumber(cell: string): boolean {
  return /^(\p{L}|\p{L}?\d{1,3}([.,]0+)?)$/u.test(cell);
}

/** Unlike a party's heading, which has a row to itself. */
function isBesidePlayer(vocabulary: Vocabulary, cells: string[], column: number): boolean {
  return vocabulary.isParty(cells[column] ?? '') && cells.some((cell) => vocabulary.isClass(cell));
}

function isClassWord(vocabulary: Vocabulary, cell: string): boolean {
  return vocabulary.isClass(cell) || vocabulary.statusOf(cell) !== undefined;
}

function isClassCell(vocabulary: Vocabulary, cell: string): boolean {
  return vocabulary.classesIn(cell).length > 0 || vocabulary.statusOf(cell) !== undefined;
}

/** The row above the players whose cells are not like theirs. */
function headerOf(vocabulary: Vocabulary, rows: string[][]): number {
  const firstPlayer = rows.findIndex((cells) => cells.some((cell) => vocabulary.isClass(cell)));
  const above = rows.slice(0, firstPlayer < 0 ? DEEPEST_HEADER : firstPlayer);
  const sample = rows[firstPlayer] ?? rows.at(-1) ?? [];
  const titlesIn = (cells: string[]): number =>
    cells.filter((cell) => vocabulary.isTitle(cell)).length +
    cells.filter((cell, column) => isText(cell) && sample[column] && !isText(sample[column]))
      .length;
  const isWide = (cells: string[]): boolean => cells.filter(Boolean).length > 1;
  const titled = lowestBy(
    above.filter((cells) => isWide(cells) && titlesIn(cells) > 0).toReversed(),
    (cells) => -Math.min(titlesIn(cells), 2),
  );
  if (titled) return rows.indexOf(titled);
  // In a language that we lack, a title stands where the others have a class.
  const classColumn = sample.findIndex((cell) => vocabulary.isClass(cell));
  return above.findIndex(
    (cells) => isWide(cells) && cells[classColumn] && !isClassCell(vocabulary, cells[classColumn]),
  );
}
