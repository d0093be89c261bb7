import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { bundled, edited, sheet } from '../../../../test/drafts';
import { workbookOf } from '../../../../test/workbook';
import { sumOf } from '../../lists';
import { columnsOf, SHEETS } from '../sheets/sheet';
import { placeTitles, writeSheet } from './csv';
import { readCsv, readPaste } from './transfer';
import { openXlsx } from './xlsx';

const open = (id, data = bundled) => ({ base: bundled, data, sheet: sheet(id) });
const csv = (id, text, data) => readCsv(open(id, data), `${id}.csv`, text);
const written = (id, data = bundled) => writeSheet(data, sheet(id), ',');
const leftOut = (id, what, ...rows) => [
  `Left out of ${sheet(id).title}, as ${what}: row ${rows.join('; row ')}.`,
];

/** The table with a row that has the label, and the sum under each later column of figures. */
function withTotals(id, label) {
  const table = Papa.parse(written(id), { dynamicTyping: true }).data;
  const [header, ...rows] = table;
  const kinds = [...placeTitles(sheet(id)), ...columnsOf(bundled, sheet(id))].map(
    ({ field }) => field?.kind,
  );
  const sums = header.map((_, column) =>
    ['whole', 'decimal'].includes(kinds[column])
      ? Number(sumOf(rows, (cells) => cells[column] ?? 0).toFixed(2))
      : '',
  );
  return [...table, sums.with(0, label)];
}

// These two have no column of figures, and take a row with one cell.
const UNSUMMED = ['castle-warps', 'class-words'];
const lists = SHEETS.filter(({ id, isSettings }) => !isSettings && !UNSUMMED.includes(id)).map(
  ({ id }) => id,
);

test.each(lists)('%s reads the same with a row of totals, and says so', (id) => {
  const table = withTotals(id, 'Total');
  const { data, remarks } = csv(id, Papa.unparse(table));
  expect(remarks).toEqual(leftOut(id, 'totals', table.length));
  expect(data).toEqual(bundled);
});

test.each(['', 'Grand total:', 'SUMME', 'Yhteensä'])('the sums may be labelled "%s"', (label) => {
  for (const id of ['buildings', 'buildings-ranks', 'builds', 'city-ranks', 'wall-levels']) {
    const table = withTotals(id, label);
    expect(csv(id, Papa.unparse(table))).toMatchObject({
      data: bundled,
      remarks: leftOut(id, 'totals', table.length),
    });
  }
});

test('a workbook and a pasted table lose their totals too', async () => {
  const table = withTotals('city-ranks', 'Total');
  const same = { data: bundled, remarks: leftOut('city-ranks', 'totals', 7) };
  const read = await openXlsx('ranks.xlsx', workbookOf(table));
  expect(read(open('land'))).toMatchObject(same);
  const text = Papa.unparse(table, { delimiter: '\t' });
  expect(readPaste(open('city-ranks'), text, { line: 0, column: 0 })).toMatchObject(same);
});

test('subtotals, averages and sums that are out of date go by their label', () => {
  const lines = written('buildings-ranks').split('\r\n').toSpliced(6, 0, 'guild-hall Total,,,,1');
  const text = [...lines, 'Average,,2.5,2.5,#DIV/0!', 'Grand Total,,,,7'].join('\n');
  expect(csv('buildings-ranks', text)).toMatchObject({
    data: bundled,
    remarks: leftOut('buildings-ranks', 'totals', 7, lines.length + 1, lines.length + 2),
  });
});

test.each([
  ['its unit', 'Rank,Gold\n1,0 gold\n2,400 gold\nTotal,400 gold'],
  ['a note beside it', 'Rank,Gold,Note\n1,0\n2,400\nTotal,400,checked'],
])('a sum with %s is left out', (_, text) => {
  const { data, remarks } = csv('city-ranks', text);
  expect(remarks).toContain(leftOut('city-ranks', 'totals', 4)[0]);
  expect(data['city-ranks.json'].map(({ gold }) => gold)).toEqual([0, 400]);
});

test.each([
  ['size-labels', 'Name,Min,Max\nFew,1,3\nMany,4,9\nTotal,10,'],
  ['size-labels', 'Name,Min,Max\nFew,1,3\nMany,4,9\nAverage,,81'],
  ['buildings', 'Id,Refund percent\nforge,50\nwell,40\n,45'],
  ['buildings', 'Name,Health,Refund percent\nForge,100,50\nWell,200,50\nSilo,300,'],
])('a row of %s that may be totals or data gets one message', (id, text) => {
  expect(() => csv(id, text)).toThrow(/row 4: looks like a row of totals.* Remove it, or/);
});

test.each([
  ['figures that happen to add up', 'wall-levels', 'Level,Percent\n0,0\n1,5\n2,10\n3,15', 4],
  ['a number that adds up, and a gap', 'city-ranks', 'Rank,Gold\n1,\n2,\n3,', 3],
  ['an id and a name', 'count-groups', 'Id,Name\nhouse,Houses\ntotal,Total', 2],
  ['a name that only starts alike', 'size-labels', 'Name,Min,Max\nA,1,3\nB,4,9\nSummit,5,12', 3],
  ['such a word in its name', 'size-labels', 'Name,Min,Max\nMean mob,,3\nTổng hành,4,?', 2],
  ['such a word after its name', 'size-labels', 'Name,Min,Max\nFew,1,3\nAbove average,4,9', 2],
  ['a known id, and a gap', 'buildings', 'Id,Name,Health\nforge,F,1\nwall,W,2\nwell,,3', 3],
  ['failed formulas', 'wall-levels', 'Level,Percent\n#REF!,#REF!\n1,5', 2],
  ['words in place of its figures', 'size-labels', 'Name,Min,Max\nFew,one,two\nB,4,', 2],
])('a real row with %s stays', (_, id, text, length) => {
  expect(csv(id, text).data[`${id}.json`]).toHaveLength(length);
});

test('a row that the table itself calls Total stays', () => {
  const data = edited((table) => (table('size-labels').at(-1).name = 'Total'));
  expect(csv('size-labels', written('size-labels', data), data)).toMatchObject({
    data,
    remarks: [],
  });
});

test.each([
  ['city-ranks', '-,tiles,gold,-,'],
  ['buildings', 'Unit,,,,,,,,,,%,s'],
  ['buildings-ranks', ',,tiles,tiles,gold,'],
])('%s reads the same with units under its header', (id, units) => {
  const text = written(id).replace('\r\n', `\r\n${units}\r\n`);
  expect(csv(id, text)).toMatchObject({ data: bundled, remarks: leftOut(id, 'units', 2) });
});
