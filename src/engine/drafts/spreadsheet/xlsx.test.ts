import { expect, test } from 'vitest';
import { bundled, sheet } from '../../../../test/drafts';
import { workbookOf } from '../../../../test/workbook';
import { openXlsx } from './xlsx';

async function open(...sheets) {
  const read = await openXlsx('balance.xlsx', workbookOf(...sheets));
  return read({ base: bundled, data: bundled, sheet: sheet('buildings') });
}

const ranks = (...golds) => [
  ['Our prices'],
  [],
  ['Rank', 'Radius', 'Gold', 'Hall rank'],
  ...golds.map((gold, index) => [index + 1, 8 + index, gold, index]),
];

test('each worksheet goes to its table, and one that holds none is named', async () => {
  const settings = [
    ['Setting', 'Value'],
    ['Tower damage', 5],
    ['Tower reach', 3],
  ];
  const { data, remarks } = await open([['Read me, first']], ranks(0, 1, 2, 3, 4), settings);
  expect([data['city-ranks.json'][4].gold, data['model.json'].towerDamage]).toEqual([4, 5]);
  expect(remarks[0]).toBe('The sheet Sheet 1 holds no table, and is left out.');
});

test("a formula's result is the number that the spreadsheet shows", async () => {
  const { data } = await open(ranks(0, 400 * 1.1, 1.125, '1.125', 4));
  expect(data['city-ranks.json'].map(({ gold }) => gold)).toEqual([0, 440, 1.125, 1125, 4]);
});

test('two worksheets for one table are refused', async () => {
  await expect(open(ranks(0, 1), ranks(0, 2))).rejects.toThrow('both hold City ranks');
});

test('a failed formula is no empty cell, and a wrapped name is one line', async () => {
  const { data } = await open([
    ['Id', 'Name', 'Health'],
    ['forge', 'Old\nForge', { error: '#DIV/0!' }],
  ]);
  expect(data['buildings.json']).toMatchObject([{ name: 'Old Forge', health: '#DIV/0!' }]);
});
