import { expect, test } from 'vitest';
import { bundled } from '../../../test/drafts';
import { isGuess, noteAt, sourceAt } from './figure-notes';
import { SIEGE } from './registry';
import { columnsOf, rowsOf, SHEETS } from './sheets/sheet';

/** These say which row it is, and are no figures. */
const LABELS = [
  'plural',
  'id',
  'name',
  'colour',
  'source',
  'class',
  'tier',
  'structure',
  'stat',
  'level',
];

const firstCells = (sheets) =>
  sheets.flatMap((sheet) => {
    const [{ path }] = rowsOf(bundled, sheet);
    return columnsOf(bundled, sheet).map(({ steps }) => [...path, ...steps]);
  });

test('every siege figure has its note in figures.json', () => {
  const cells = firstCells(
    SHEETS.filter(({ file }) => SIEGE.tables.some((it) => it.file === file)),
  );
  const figures = cells.filter((path) => !LABELS.includes(path.at(-1)));
  expect(figures.length).toBeGreaterThan(100);
  expect(figures.filter((path) => !noteAt(bundled, path))).toEqual([]);
});

test('every note is on a figure that the data has', () => {
  const used = new Set(firstCells(SHEETS).map((path) => noteAt(bundled, path)?.id));
  expect(bundled['figures.json'].filter(({ id }) => !used.has(id))).toEqual([]);
});

const cell = (table, id, ...fields) => {
  const file = `${table}.json`;
  return [file, bundled[file].findIndex((row) => row.id === id), ...fields];
};

test.each([
  [['siege.json', 'gateArea', 'left'], 'game'],
  [['combat.json', 'respawnSeconds'], 'game'],
  [['model.json', 'potions'], 'guess'],
  [['tactics.json', 'weights', 'mainBreach'], 'guess'],
  [['upgrades.json', 3, 'value'], 'game'],
  [['maps/castle.json', 'gates', 0, 'x'], 'game'],
  [['maps/castle.json', 'drawing', 0, 'paint'], 'guess'],
  [cell('classes', 'knight', 'reach'), 'game'],
  [cell('classes', 'knight', 'strikeMs'), 'guess'],
  [cell('classes', 'support-elf', 'reach'), 'guess'],
  [cell('classes', 'spears', 'reach'), 'guess'],
  [cell('builds', 'knight-elite', 'defenceRate'), 'game'],
  [cell('builds', 'cavalry-strong', 'health'), 'guess'],
  [cell('servers', 'openmu', 'statuesLock'), 'game'],
  [cell('servers', 'classic', 'statuesLock'), 'guides'],
  [['charter.json', 'gold'], undefined],
])('the source of %j is %s', (path, source) => {
  expect([sourceAt(bundled, path), isGuess(bundled, path)]).toEqual([source, source === 'guess']);
});
