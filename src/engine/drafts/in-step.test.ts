import { expect, test } from 'vitest';
import { bundled, edited, sheet } from '../../../test/drafts';
import { keepInStep } from './in-step';
import { freshRows, withoutRow, withRow } from './sheets/rows';
import { writeSheet } from './spreadsheet/csv';
import { readCsv } from './spreadsheet/transfer';
import { withValue } from './values';

const typed = (data, path, value) => keepInStep(data, withValue(data, path, value));
const imported = (id, edit) =>
  readCsv(
    { base: bundled, data: bundled, sheet: sheet(id) },
    `${id}.csv`,
    edit(writeSheet(bundled, sheet(id), ',')),
  ).data;
const rowOfClass = (id) => bundled['classes.json'].findIndex((row) => row.id === id);
const buildsOf = (data, id) => data['builds.json'].filter((build) => build.class === id);
const wallIn = (data) => data['buildings.json'].find(({ id }) => id === 'wall');

test('a removed city rank takes its own maxima with it, and the unlocks after it move up', () => {
  const byButton = withoutRow(bundled, ['city-ranks.json', 1]);
  expect(wallIn(byButton)).toMatchObject({
    maxByCityRank: [0, 100, 120, 140],
    ranks: [{ cityRank: 2 }],
  });
  const bySpreadsheet = imported('city-ranks', (text) =>
    text.replace(/^2,.*\r\n/m, '').replaceAll(/^[3-5]/gm, (rank) => rank - 1),
  );
  expect(bySpreadsheet).toEqual(byButton);
});

test('a city rank that is put between two starts with the maxima of the one before', () => {
  const data = imported('city-ranks', (text) =>
    text.replaceAll(/^[45]/gm, (rank) => +rank + 1).replace(/^5,/m, '4,13,1000,2,stone\r\n5,'),
  );
  expect(wallIn(data).maxByCityRank).toEqual([0, 0, 100, 100, 120, 140]);
});

test.each(['buildings', 'classes', 'terrains', 'plots'])(
  'an id of %s that is repeated in a file, and then mended, changes nothing',
  (id) => {
    const file = `${id}.json`;
    const ids = bundled[file].map((row) => row.id);
    for (const [row, own] of ids.slice(0, 5).entries()) {
      for (const other of [ids[0], ids[4] ?? ids[1]].filter((each) => each !== own)) {
        const data = imported(id, (text) => text.replace(`\n${own},`, `\n${other},`));
        expect(data).toEqual(withValue(bundled, [file, row, 'id'], other));
        expect(typed(data, [file, row, 'id'], own)).toEqual(bundled);
      }
    }
  },
);

test('a class keeps its figures under a new id, even by way of a repeated one', () => {
  const path = ['classes.json', rowOfClass('cavalry'), 'id'];
  const direct = typed(bundled, path, 'riders');
  expect(direct['terrains.json'][0].attack.riders).toBe(-50);
  expect(buildsOf(direct, 'riders')).toMatchObject([{ id: 'riders-strong', stepMs: 300 }]);
  expect(typed(typed(bundled, path, 'spears'), path, 'riders')).toEqual(direct);
});

test('a new class does not inherit the figures of one that is removed', () => {
  const after = edited((table) => {
    const gone = table('classes').splice(rowOfClass('cavalry'), 1)[0];
    table('classes').push({ ...gone, id: 'monks', name: 'Monks' });
  });
  expect(keepInStep(bundled, after)['terrains.json'][0].attack.monks).toBe(0);
});

test("a copy of a game's class gets its builds as guesses, and no figure in any other row", () => {
  const [list, wizard] = [['classes.json'], bundled['classes.json'][rowOfClass('wizard')]];
  const workbook = { base: bundled, data: bundled, sheet: sheet('classes') };
  const data = withRow(bundled, list, freshRows(workbook, list, 1, wizard)[0]);
  expect(buildsOf(data, 'wizard-2').map(({ id, source, health }) => [id, source, health])).toEqual(
    buildsOf(bundled, 'wizard').map(({ tier, health }) => [`wizard-2-${tier}`, 'guess', health]),
  );
  expect(withoutRow(data, [...list, bundled['classes.json'].length])).toEqual(bundled);
  expect(data['terrains.json']).toEqual(bundled['terrains.json']);
  expect(data['classes.json'].slice(0, -1)).toEqual(bundled['classes.json']);
});

test('a class that becomes a troop gets a figure on each terrain, and from each troop', () => {
  const data = typed(bundled, ['classes.json', rowOfClass('elf'), 'kind'], 'troop');
  expect(data['terrains.json'][0].attack.elf).toBe(0);
  expect(data['classes.json'][rowOfClass('spears')].defence.elf).toBe(100);
  expect(data['classes.json'][rowOfClass('knight')].defence).toEqual({});
});
