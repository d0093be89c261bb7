import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundled, edited, sheet } from '../../../test/drafts';
import { applyChanges } from './apply';
import { changesBetween, differencesBetween } from './diff';
import { notesOf } from './notes';
import { withoutRow } from './sheets/rows';
import { writeSheet } from './spreadsheet/csv';
import { readCsv } from './spreadsheet/transfer';

const notes = (data) => notesOf(data, differencesBetween(bundled, data)).map(({ text }) => text);

function throughSpreadsheet(id, edit) {
  const [header, ...rows] = writeSheet(bundled, sheet(id), ',').split('\r\n');
  const workbook = { base: bundled, data: bundled, sheet: sheet(id) };
  return readCsv(workbook, `${id}.csv`, [header, ...edit(rows)].join('\n')).data;
}

test('two rows that a spreadsheet adds are two changes', () => {
  const data = throughSpreadsheet('upgrades', (rows) =>
    rows.toSpliced(8, 0, 'gate,defence,4,900,5,9').toSpliced(4, 0, 'gate,life,4,6000000,5,9'),
  );
  expect(notes(data)).toEqual([
    expect.stringMatching(/^Added gate life level 4/),
    expect.stringMatching(/^Added gate defence level 4/),
  ]);
});

test('two deleted herbs are two changes, and a sort is one', () => {
  const fewer = throughSpreadsheet('herbs', (rows) => rows.toSpliced(30, 1).toSpliced(1, 1));
  const { tile, herb } = bundled['herbs.json'][30];
  expect(notes(fewer)).toEqual(['Removed Ancient Forest Brascan Seeds', `Removed ${tile} ${herb}`]);
  expect(notes(throughSpreadsheet('herbs', (rows) => rows.toReversed()))).toEqual([
    'Put in a new order',
  ]);
});

test('two pieces of gear that are removed in turn are two changes', () => {
  const data = withoutRow(withoutRow(bundled, ['gear.json', 20]), ['gear.json', 1]);
  expect(notes(data)).toEqual([
    'Removed Barbarian Sword',
    `Removed ${bundled['gear.json'][20].name}`,
  ]);
});

test('a row whose name is mended is the same row', () => {
  const data = edited((table) => {
    table('gear')[2].name = 'Long Bow';
    table('gear').shift();
  });
  expect(notes(data)).toEqual([
    "Removed Plainsman's Spear",
    'Long Bow, name: Plains Bow → Long Bow',
  ]);
});

const alphabetically = (a, b) => a.localeCompare(b);
const KEYED_TABLES = [
  ['upgrades.json', 'zen'],
  ['herbs.json', 'fromHour'],
  ['gear.json', 'token'],
  ['wall-levels.json', 'percent'],
  ['town-populations.json', 'total'],
  ['size-labels.json', 'min'],
  ['specialisation-buildings.json', 'advisedFromCopies'],
  ['units.json', 'speed'],
];

test('each row that is added, removed or edited is one change, and a new order one more', () => {
  const fate = fc.constantFrom('keep', 'keep', 'keep', 'remove', 'edit', 'add');
  const fates = fc.array(fate, { minLength: 1, maxLength: 80 });
  fc.assert(
    fc.property(fc.constantFrom(...KEYED_TABLES), fates, fc.boolean(), (table, plan, isSorted) => {
      const [file, figure] = table;
      const old = structuredClone(bundled[file]);
      const deeds = old.map((_, row) => (row < old.length - 2 && plan[row]) || 'keep');
      const rows = old.flatMap((row, index) => {
        const fresh = Object.fromEntries(Object.keys(row).map((key) => [key, `new-${index}`]));
        const changed = { ...row, [figure]: -1 - index };
        return { keep: [row], remove: [], edit: [changed], add: [fresh, row] }[deeds[index]];
      });
      const data = { ...bundled, [file]: isSorted ? rows.toReversed() : rows };
      const expected = deeds
        .filter((deed) => deed !== 'keep')
        .map((deed) => deed.replace('edit', 'set'));
      const found = differencesBetween(bundled, data).map(({ op }) => op);
      if (isSorted) expected.push('order');
      expect(found.toSorted(alphabetically)).toEqual(expected.toSorted(alphabetically));

      const changes = changesBetween(bundled, data);
      for (const base of [bundled, data]) {
        expect(applyChanges(base, changes)).toEqual({ data, stranded: [], contested: [] });
      }
    }),
    { numRuns: 300 },
  );
});

test('a draft that holds a removal as a chain of edits by position reads as one change', () => {
  const [first, second] = bundled['gear.json'].slice(-2);
  const { length } = bundled['gear.json'];
  const { data } = applyChanges(bundled, [
    { op: 'remove', path: ['gear.json', length - 1], length, was: second },
    ...Object.keys(first).map((key) => ({
      op: 'set',
      path: ['gear.json', length - 2, key],
      was: first[key],
      value: second[key],
    })),
  ]);
  expect(notes(data)).toEqual([`Removed ${first.name}`]);
});
