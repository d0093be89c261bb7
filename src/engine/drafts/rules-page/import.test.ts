import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedRules } from '../../../../test/city';
import { cityRules } from '../../../../test/data';
import { bundled } from '../../../../test/drafts';
import { pageOf } from '../../../../test/rules-page';
import { InputError } from '../../input-error';
import { changesBetween } from '../diff';
import { lint } from '../lint/lint';
import { cityDataOf } from '../registry';
import { importRulesPage } from './import';

const page = pageOf(cityRules);
const unchanged = cityDataOf(cityRules);
const read = (text) => importRulesPage(cityRules, 'page', text);
const typesIn = (text) => read(text).data['buildings.json'];

const patched = changedRules((rules, type) => {
  rules.charter = {
    ...rules.charter,
    gold: 0,
    kinds: ['Free Company'],
    tagLength: { min: 2, max: 5 },
  };
  rules.charter.crests[1] = { id: 'moon', name: 'Pale Moon', colour: '#ddeeff' };
  rules.plots.push({ id: 'high-moor', code: 3, zone: 'High Moor 2', x: -4, z: 9, gateSide: '-z' });
  rules.permissions.officersMayBuild = true;
  rules.permissions.roles[2].build = 'yes';
  rules.land = { ...rules.land, cornerstoneGold: 175, buildingLimit: 150 };
  rules.cityRanks.push({ radius: 18, gold: 4000, hallRank: 5, cornerstone: 'cornerstone_r6' });
  rules.buildings.splice(4, 1);
  rules.countGroups.push({ id: 'tower', name: 'Tower' });
  type('guard-tower').countGroup = 'tower';
  type('well').ranks.push({ width: 3, depth: 2, gold: 90, cityRank: 4 });
  for (const { maxByCityRank } of rules.buildings) maxByCityRank.push(200);
  rules.buildings.push({
    ...type('guard-tower'),
    id: 'ballista-tower',
    code: 16,
    name: 'Ballista Tower',
    refundPercent: 0,
  });
});

test.each(['markdown', 'browser'])(
  'a patch to every kind of figure comes through from %s',
  (style) => {
    expect(read(pageOf(cityRules, style))).toEqual({ data: unchanged, unread: [], remarks: [] });
    expect(read(pageOf(patched, style))).toEqual({
      data: cityDataOf(patched),
      unread: [],
      remarks: [expect.stringContaining('Ballista Tower is new')],
    });
  },
);

test.each([
  ['old Mac line ends', page.replaceAll('\n', '\r')],
  ['no-break spaces', page.replaceAll(' ', '\u00A0')],
  ['bold figures', page.replaceAll(/(\d+) gold/g, '**$1** gold')],
  ['thousands commas', page.replaceAll(/(\d)([25]00)\b/g, '$1,$2')],
  ['a sentence on each line', page.replaceAll('. ', '.\n- ')],
  ['a code fence', `\`\`\`markdown\n${page}\n\`\`\``],
])('%s change nothing', (_, text) => {
  expect(read(text)).toEqual({ data: unchanged, unread: [], remarks: [] });
});

test('a building keeps its id when it moves, changes its price or is only renamed', () => {
  const moved = changedRules((rules, type) => {
    rules.buildings.reverse();
    type('lamp').ranks[0].gold = 21;
    type('well').name = 'Fountain';
  });
  expect(typesIn(pageOf(moved))).toEqual(moved.buildings);
});

test.each([
  ['costs 80 gold.', 'costs 80 gold and 2 gems.', ['Founding a guild costs 80 gold and 2 gems.']],
  ['| 3 | 12 |', '| 3 | twelve |', ['3 twelve 800 2 cornerstone_r3']],
  ['| 4 | 14 |', '| 3 | 14 |', ['3 14 1500 3 cornerstone_r4']],
  ['one of Warband, ', 'one of Warband,\n', { length: 2 }],
  ['14, 334', 'far north', ['reedrot-fen Reedrot Fen far north +x']],
  ['2×2 for 50 gold', '2×2 for 50 wood', ['r1 2×2 for 50 wood (city rank 1).']],
  ['Radius (tiles) | Upgrade gold', 'Upgrade gold | Radius (tiles)', { length: 6 }],
  ['## Forge', '## The Forge is here.', { length: 7 }],
])('"%s" as "%s" is listed, and changes nothing', (old, text, listed) => {
  const { data, unread } = read(page.replace(old, text));
  expect(data).toEqual(unchanged);
  const texts = unread.map((line) => line.text);
  expect(Array.isArray(listed) ? texts : { length: texts.length }).toEqual(listed);
});

test('a part of the page changes only that part, and says so', () => {
  const { data, remarks } = read('Founding a guild costs 90 gold.');
  expect(changesBetween(unchanged, data)).toMatchObject([
    { path: ['charter.json', 'gold'], value: 90 },
  ]);
  expect(remarks).toEqual([expect.stringMatching(/unchanged: .*the city ranks; the buildings/)]);
});

test.each([
  ['', 'is empty'],
  [page.replaceAll('×', '\uFFFD'), 'is not UTF-8 text'],
  ['Dear diary', "is not the game's guild city page"],
  ['x'.repeat(1_000_001), 'over the limit of 1 MB'],
  ['x\n'.repeat(5001), 'over the limit of 5,000'],
])('other text is refused (%#)', (text, cause) => expect(() => read(text)).toThrow(cause));

test('a damaged page never crashes, and a stray line in it is always listed', async () => {
  const place = fc.noBias(fc.nat(page.length));
  const damage = fc.tuple(place, fc.nat(300), fc.string({ unit: 'binary' }));
  await fc.assert(
    fc.asyncProperty(fc.array(damage, { maxLength: 4 }), place, async (cuts, stray) => {
      const lines = cuts
        .reduce(
          (text, [at, length, junk]) => text.slice(0, at) + junk + text.slice(at + length),
          page,
        )
        .split('\n');
      lines.splice(stray % lines.length, 0, 'Dragons cost 9 gold.');
      const { data, unread } = read(lines.join('\n'));
      expect(unread.map(({ text }) => text)).toContain('Dragons cost 9 gold.');
      await lint({ ...bundled, ...data });
    }),
    { numRuns: 150 },
  );
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(() => read(text)).toThrow(InputError);
    }),
  );
});

test('a building is removed though a sentence has its name as a word, and kept if one names it', () => {
  const without = changedRules((rules) => rules.buildings.splice(11, 1));
  for (const aside of ['Prices were changed as well.', 'Wellington says hello.']) {
    expect(typesIn(`${pageOf(without)}\n${aside}`)).toEqual(without.buildings);
  }
  expect(read(`${pageOf(without)}\nThe Well is being reworked.`)).toMatchObject({
    data: unchanged,
    remarks: [expect.stringMatching(/^Well is not listed, but is kept, since line \d+/)],
  });
});

test.each([2, 4])('"Unlocks at city rank %i" against a rank 1 that needs 3 is named', (rank) => {
  const text = page.replace(/(Barracks\s+Unlocks at city rank) 3/, `$1 ${rank}`);
  expect(read(text).remarks).toEqual([
    expect.stringMatching(`^Barracks .* unlocks at city rank ${rank}, but .* needs city rank 3`),
  ]);
});
