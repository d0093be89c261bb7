import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { bundled, edited, sheet } from '../../../../test/drafts';
import { SHEETS } from '../sheets/sheet';
import { writeSheet } from './csv';
import { readCsv, readPaste } from './transfer';

const open = (id) => ({ base: bundled, data: bundled, sheet: sheet(id) });
const csv = (id, text) => readCsv(open(id), 'sheet.csv', text);
const paste = (id, text, line = 0, column = 0) => readPaste(open(id), text, { line, column });

test.each(SHEETS.map(({ id }) => id))('%s goes to a spreadsheet and back unchanged', (id) => {
  const same = { data: bundled, remarks: [], sheet: sheet(id) };
  const fromFile = readCsv(open('land'), `${id}.csv`, writeSheet(bundled, sheet(id), ','));
  for (const { data, remarks, sheet: found } of [
    fromFile,
    paste(id, writeSheet(bundled, sheet(id), '\t')),
  ]) {
    expect({ data, remarks, sheet: found }).toEqual(same);
  }
});

test('no name becomes a formula, and each comes back as it was', () => {
  const names = fc
    .string({ unit: fc.constantFrom(...'=+-@\'",;a1( '.split('')), minLength: 1 })
    .filter((name) => name === name.trim() && !name.includes(' "'));
  fc.assert(
    fc.property(names, fc.constantFrom(',', '\t'), (name, delimiter) => {
      const data = edited((table) => (table('terrains')[0].name = name));
      const text = writeSheet(data, sheet('terrains'), delimiter);
      const [, first] = Papa.parse(text, { delimiter }).data;
      expect([/^[=+\-@]/.test(first[1]), first[3]]).toEqual([false, '-50']);
      expect(csv('terrains', text).data).toEqual(data);
    }),
    { numRuns: 200 },
  );
});

const ranks = edited((table) => (table('city-ranks')[3].gold = 1600));
const written = writeSheet(ranks, sheet('city-ranks'), ',');
const [header, ...rows] = written.split('\r\n');

test.each([
  ['semicolons and 1.600,00', written.replaceAll(',', ';').replace('1600', '1.600,00')],
  ['a thousands comma', written.replace('1600', '"1,600"')],
  ['a space after each comma', written.replaceAll(',', ', ').replace('1600', '"1,600"')],
  ['a code fence', ['```csv', written, '```'].join('\n')],
  ['an exponent', written.replace('1600', '1.6E+03')],
  ['titles and empty rows', `sep=,\nCity ranks,,\n\n${written}\n,,,\n`],
  [
    'another case, and the names of the fields',
    written.replace('Hall rank', 'hallRank').replace('Gold', ' GOLD '),
  ],
  ['rows sorted another way', [header, ...rows.toReversed()].join('\r')],
  [
    'columns in another order',
    [header, ...rows].map((row) => row.split(',').toReversed().join()).join('\n'),
  ],
])('a file with %s reads the same', (_, text) => expect(csv('land', text).data).toEqual(ranks));

test('some columns of a table change only those, by id, and the rest is reported', () => {
  const lines = bundled['buildings.json'].map(({ id }) => `${id},${id === 'well' ? '25%' : 50},x`);
  const { data, remarks } = csv('buildings', ['id,refund percent,Notes', ...lines].join('\n'));
  expect(data).toEqual(edited((_, type) => (type('well').refundPercent = 25)));
  expect(remarks).toEqual([
    expect.stringContaining('no such column: Notes'),
    expect.stringContaining('unchanged: Code'),
  ]);
});

const without = (id, title) => {
  const [titles, ...body] = Papa.parse(writeSheet(bundled, sheet(id), ',')).data;
  const column = titles.indexOf(title);
  expect(column).toBeGreaterThanOrEqual(0);
  return [titles, ...body].map((cells) => cells.toSpliced(column, 1));
};

test('a row keeps its own figure in a column that is left out, wherever it is sorted to', () => {
  const [titles, ...body] = without('herbs', 'Season');
  const { data } = csv('herbs', Papa.unparse([titles, ...body.toReversed()]));
  expect(data['herbs.json']).toEqual(bundled['herbs.json'].toReversed());
});

test('two rows of one name stay two', () => {
  expect(csv('gear', Papa.unparse(without('gear', 'Set'))).data).toEqual(bundled);
});

test('a row that the file lacks is named, even where another takes its place', () => {
  const { remarks } = csv('count-groups', 'Id,Name\nhouse,Houses\nprop,Props\ntent,Tents');
  expect(remarks).toEqual(['Not among the rows, and so removed: Gates.']);
  expect(
    csv('land', 'Belongs to,Rank,Width,Depth,Gold,City rank\nGuild Hall,1,5,5,200,1').remarks,
  ).toEqual([expect.stringMatching(/removed: Guild Hall, rank 2; .* and 1 more/)]);
});

test('ids in capitals and no-break spaces change nothing', () => {
  const text = writeSheet(bundled, sheet('buildings'), ',');
  const typed = text.replace('forge,', 'Forge,').replace('Guild Hall', 'Guild\u00A0Hall');
  expect(csv('buildings', typed).data).toEqual(bundled);
});

test.each(['(50)', '50-', '(50%)', '−50'])('%s is a negative figure', (figure) => {
  const text = writeSheet(bundled, sheet('terrains'), ',');
  expect(csv('terrains', text.replace('-50', figure)).data).toEqual(bundled);
});

test('a figure that may be a fraction or a thousand is not guessed at', () => {
  expect(csv('land', 'Setting;Value\nStand within;4,500').data['land.json'].standWithin).toBe(
    '4,500',
  );
});

test('one column that is pasted with its header does not shift the rows', () => {
  const { data } = paste('count-groups', 'Name\nHomes\n', 0, 1);
  expect(data).toEqual(edited((table) => (table('count-groups')[0].name = 'Homes')));
});

test('settings take TRUE and a decimal comma, and a value that makes no sense is kept', () => {
  expect(
    csv('permissions', 'Setting,Value\nOfficers may build,TRUE').data['permissions.json']
      .officersMayBuild,
  ).toBe(true);
  expect(
    csv('land', 'Setting;Value\nStand within;4,5\nBuilding limit;#REF!').data['land.json'],
  ).toMatchObject({ standWithin: 4.5, buildingLimit: '#REF!' });
});

test('a block of cells lands at the cursor, and adds the rows that it needs', () => {
  const { data } = paste('city-ranks', '17\t2,600\r\n19\t4 000\r\n', 4);
  expect(data['city-ranks.json'].slice(4)).toMatchObject([
    { radius: 17, gold: 2600 },
    { radius: 19, gold: 4000 },
  ]);
  expect(data['buildings.json'][12].maxByCityRank).toEqual([0, 0, 100, 120, 140, 140]);
});

test('a blank row within a block keeps the rows after it in their places', () => {
  const { data } = paste('city-ranks', '\t\n11\t450\n\t\n15\t1600\n\t\n\t\n');
  expect(data['city-ranks.json'].map(({ radius }) => radius)).toEqual([
    undefined,
    11,
    undefined,
    15,
    undefined,
  ]);
});

test('the limit of 2,000 rows counts neither header nor title', () => {
  const table = (length) =>
    ['Groups', 'Id\tName', ...Array.from({ length }, (_, row) => `g${row}\tG ${row}`)].join('\n');
  expect(csv('count-groups', table(2000)).data['count-groups.json']).toHaveLength(2000);
  for (const length of [2001, 9000]) {
    expect(() => csv('count-groups', table(length))).toThrow('more than 2,000 rows');
  }
});

test('rows that a block adds get ids and codes of their own', () => {
  const rows = paste('buildings', 'Mill\nInn\n', 15, 2).data['buildings.json'].slice(15);
  expect(rows).toMatchObject([
    { id: 'gate-z-2', code: 16, name: 'Mill' },
    { id: 'gate-z-3', code: 17, name: 'Inn' },
  ]);
});

test.each([
  [() => csv('land', ''), 'is empty'],
  [() => csv('land', 'Caf\uFFFD,1'), 'Save it as "CSV UTF-8"'],
  [() => csv('plots', 'a,b\n1,2'), "has no header with a table's columns, such as Id, Code, Zone"],
  [() => csv('land', header), 'has a header, but no rows'],
  [() => csv('land', written.replace('1600', '1,600')), 'row 5: has more cells than the header'],
  [() => csv('land', `${written}\nNext,20,5000`), 'row 7: Rank must be 6'],
  [() => csv('land', written.replace('\n2,', '\n#REF!,')), 'row 3: Rank must be 2'],
  [() => csv('land', 'Belongs to,Rank,Width\n,1,5'), 'row 2: has nothing under "Belongs to"'],
  [() => csv('land', 'Id,Name\nelf,Elf'), 'Open the table first'],
  [() => csv('land', `${header}\n${'1,2\n'.repeat(2001)}`), 'more than 2,000 rows'],
  [
    () => csv('land', 'Belongs to,Rank,Width,Depth\nmoat,1,2,2'),
    'row 2: "moat" is not in Buildings',
  ],
  [() => paste('city-ranks', '1\t2\t3', 0, 2), 'is wider than the 2 columns'],
  [() => csv('land', `${header}${',x'.repeat(200)}`), 'more than 200 columns'],
  [
    () => csv('land', written.replace('cornerstone_r2', '"r2')),
    'row 3: has a cell that starts with a quote',
  ],
  [
    () => paste('count-groups', '"Big" homes\nTents', 0, 1),
    'row 1: has a cell that starts with a quote',
  ],
  [
    () => paste('city-ranks', '9\n'.repeat(17), 4),
    'would give City ranks 21 rows, over the limit of 20',
  ],
  [() => paste('classes', 'a\n'.repeat(51)), 'over the limit of 50'],
  [
    () => csv('land', 'Cornerstone gold,150'),
    'no settings of a table under the header Setting, Value',
  ],
  [() => paste('land', '1\n2', 3), 'runs 1 past the last row'],
])('what is unclear is refused with its cause (%#)', (read, cause) => expect(read).toThrow(cause));

test('a building that comes in without its ranks is named as needing them', () => {
  const table = writeSheet(bundled, sheet('buildings'), ',').trimEnd();
  const well = table.split(/\r?\n/).find((row) => row.startsWith('well,'));
  const { remarks } = csv(
    'buildings',
    `${table}\n${well.replace('well,12,Well', 'bakery,,Bakery')}`,
  );
  expect(remarks).toEqual([
    'New, with placeholders under Buildings: ranks for you to fill in: Bakery.',
  ]);
});

test('a space before an escaped cell, and full-width letters in a choice, change nothing', () => {
  const plots = writeSheet(bundled, sheet('plots'), ',').replaceAll(`"'+x"`, " '+x");
  expect(csv('plots', plots).data).toEqual(bundled);
  const upgrades = writeSheet(bundled, sheet('upgrades'), ',').replace('statue', 'ｓｔａｔｕｅ');
  expect(csv('upgrades', upgrades).data).toEqual(bundled);
});

test('a new row is named where the file lacks some of its columns', () => {
  const rows = Papa.unparse([...without('upgrades', 'Zen'), ['gate', 'life', 4, 6_000_000, 5]]);
  expect(csv('upgrades', rows).remarks).toContain(
    'New, with placeholders in the columns that are not given: gate life level 4.',
  );
});

test("a build's fractions may come with a decimal comma, or as percentages", () => {
  const text = writeSheet(bundled, sheet('builds'), '\t');
  const asPercent = text
    .replaceAll('\t0.3\t0.1\t', '\t30%\t10 %\t')
    .replaceAll('\t2.155', '\t215.5%');
  for (const variant of [text.replaceAll('.', ','), asPercent]) {
    expect(variant).not.toBe(text);
    expect(csv('builds', variant).data).toEqual(bundled);
  }
});

test("a figure may have the unit that its column's title names, and no other", () => {
  const text = writeSheet(bundled, sheet('builds'), ',');
  expect(csv('builds', text.replace(',250,', ',250 ms,')).data).toEqual(bundled);
  expect(csv('builds', text.replace(',250,', ',1 s,')).data['builds.json'][0].stepMs).toBe('1 s');
  expect(csv('land', written.replace('1600', '"1,600 Gold"')).data).toEqual(ranks);
});
