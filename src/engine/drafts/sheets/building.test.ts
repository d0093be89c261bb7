import { expect, test } from 'vitest';
import { bundled as data } from '../../../../test/drafts';
import { differencesBetween } from '../diff';
import { notesOf } from '../notes';
import { writeSheet } from '../spreadsheet/csv';
import { readPasteForBuilding } from '../spreadsheet/transfer';
import { BUILDING_RANKS, buildingGrids, BUILDINGS } from './building';
import { gridOf } from './grid';

const pathsIn = (lines) => lines.flatMap(({ cells }) => cells().map(({ path }) => path.join('/')));

test("a building's grids hold each of its cells once, with the id and the code last", () => {
  const { ranks, maxima, details } = buildingGrids(data, 0);
  const shown = pathsIn([...ranks.lines, ...maxima.lines, ...details.lines]);
  const all = pathsIn([BUILDINGS, BUILDING_RANKS].flatMap((sheet) => gridOf(data, sheet).lines));
  expect(shown.toSorted()).toEqual(
    all.filter((path) => path.startsWith('buildings.json/0/')).toSorted(),
  );
  expect(shown.slice(-2)).toEqual(['buildings.json/0/id', 'buildings.json/0/code']);
});

test('a paste beside one building changes no other, unless it is a whole table', () => {
  const paste = (text, at) => {
    const after = readPasteForBuilding({ base: data, data, sheet: BUILDINGS }, text, 1, at).data;
    return notesOf(after, differencesBetween(data, after)).map((note) => note.text);
  };
  expect(paste('70\n90', { line: 0, column: 2 })).toEqual([
    'House (gable door), ranks: added rank 2 (width 3, depth 3, gold 90, city rank 1)',
    'House (gable door), rank 1, gold: 60 → 70',
  ]);
  expect(paste('Rank\tGold\n1\t75')).toEqual(['House (gable door), rank 1, gold: 60 → 75']);
  expect(() => paste('70\n90')).toThrow('Paste it among the ranks');
  expect(paste(writeSheet(data, BUILDING_RANKS, '\t').replace('1200', '1300'))).toEqual([
    'Guild Hall, rank 5, gold: 1,200 → 1,300',
  ]);
});
