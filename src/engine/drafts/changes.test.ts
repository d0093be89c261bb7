import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBundled } from '../../../test/data';
import { bundled, edited, folder, sheet } from '../../../test/drafts';
import { loadCityRules } from '../data/city-rules';
import { readDocument } from '../documents/document';
import { writeDocument } from '../documents/write';
import { applyChanges, readUnder } from './apply';
import { changesBetween, differencesBetween } from './diff';
import { draftKind, newDraft } from './draft';
import { changedFiles } from './export-files';
import { readDraftLink, writeDraftLink } from './link';
import { errorsIn } from './lint/finding';
import { lint } from './lint/lint';
import { notesOf, patchNotes } from './notes';
import { TABLES } from './registry';
import { gridOf } from './sheets/grid';
import { freshRows, withoutRow, withRow } from './sheets/rows';
import { SHEETS } from './sheets/sheet';
import { listAt, withValue } from './values';

const pick = (list, die) => list[die % list.length];
const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
const die = fc.noBias(fc.nat(100_000));

/** What a designer may do in one sheet, sense and nonsense alike. */
const editedData = fc
  .tuple(die, fc.array(fc.tuple(die, die, die, json), { maxLength: 6 }))
  .map(([which, edits]) =>
    edits.reduce((data, [deed, row, column, value]) => {
      const open = pick(SHEETS, which);
      const line = pick(gridOf(data, open).lines, row);
      if (!line) return data;
      const list = line.path.slice(0, -1);
      if (open.isSettings || deed % 5 < 2)
        return withValue(data, pick(line.cells(), column).path, value);
      if (deed % 5 === 2) return withoutRow(data, line.path);
      if (deed % 5 === 3) return withValue(data, list, listAt(data, list).toReversed());
      return withRow(data, list, freshRows({ base: bundled, data, sheet: open }, list, 1)[0]);
    }, bundled),
  );

const notes = (data) => notesOf(data, differencesBetween(bundled, data));
const addRank = (data) =>
  withRow(data, ['city-ranks.json'], { radius: 18, gold: 4000, hallRank: 5, cornerstone: 'r6' });

test('every table in the data folder is in the registry', () => {
  const files = readdirSync('public/data', { recursive: true }).filter(
    (file) => file.endsWith('.json') && !/^(plans|scenarios)\b/.test(file),
  );
  expect(new Set(TABLES.map(({ file }) => file))).toEqual(new Set(files));
});

test('any edit survives its file, its link and an export, and can be linted and described', async () => {
  await fc.assert(
    fc.asyncProperty(editedData, async (data) => {
      const draft = newDraft('Any', changesBetween(bundled, data));
      const fromFile = readDocument(draftKind, 'file', writeDocument(draft));
      for (const { changes } of [fromFile, readDraftLink(writeDraftLink('http://a/', draft))]) {
        expect(applyChanges(bundled, changes)).toEqual({ data, stranded: [], contested: [] });
      }
      const files = Object.entries(changedFiles(folder, data));
      expect({
        ...bundled,
        ...Object.fromEntries(files.map(([file, text]) => [file, JSON.parse(text)])),
      }).toEqual(data);
      expect(notes(data).length > 0).toBe(files.length > 0);
      expect((await lint(data)).every(({ message }) => !message.includes('undefined'))).toBe(true);
    }),
    { numRuns: 150 },
  );
});

test('a draft holds only its changes, and names a row by its id', () => {
  expect(
    changesBetween(
      bundled,
      edited((_, type) => (type('well').ranks[0].gold = 75)),
    ),
  ).toEqual([
    { op: 'set', path: ['buildings.json', { id: 'well' }, 'ranks', 0, 'gold'], was: 50, value: 75 },
  ]);
});

describe('under a later release of the data', () => {
  const change = (table, type) => {
    type('well').ranks[0].gold = 75;
    table('upgrades').splice(3, 1);
  };
  const changes = changesBetween(bundled, addRank(edited(change)));

  test('a draft still finds rows that have moved', () => {
    const reversed = edited((table) => table('buildings').reverse());
    expect(applyChanges(reversed, changes).data).toEqual(addRank(edited(change, reversed)));
  });

  test('a draft that has shipped adds and removes nothing twice', () => {
    const shipped = addRank(edited(change));
    expect(applyChanges(shipped, changes)).toEqual({ data: shipped, stranded: [], contested: [] });
  });

  test('changes whose place is gone, or was changed too, are listed', () => {
    const without = edited((table) => table('buildings').splice(11, 1));
    expect(applyChanges(without, changes).stranded.map(({ path }) => path[1])).toEqual([
      { id: 'well' },
      { id: 'well' },
    ]);
    const dearer = edited((_, type) => (type('well').ranks[0].gold = 60));
    expect(applyChanges(dearer, changes).contested).toMatchObject([{ was: 50, value: 75 }]);
  });

  test('a row that both added is listed, and so is one that could not be removed', () => {
    const [ours, theirs] = ['Tents', 'Camps'].map((name) =>
      edited((table) => table('count-groups').push({ id: 'tent', name })),
    );
    expect(applyChanges(theirs, changesBetween(bundled, ours))).toMatchObject({
      data: ours,
      contested: [{ op: 'add' }],
    });
    const shorter = edited((table) => table('upgrades').pop());
    expect(applyChanges(shorter, changes).stranded).toMatchObject([{ op: 'remove' }]);
  });

  test('a new order for what is no list leaves it as it is', () => {
    const order = { op: 'order', path: ['land.json'], ids: [] };
    expect(applyChanges(bundled, [order])).toMatchObject({ data: bundled, stranded: [order] });
  });
});

test('a change reaches nothing but the data', () => {
  const paths = [
    ['land.json', '__proto__', 'polluted'],
    ['land.json', 'constructor', 'polluted'],
    ['other.json'],
  ];
  const { data, stranded } = applyChanges(
    bundled,
    paths.map((path) => ({ op: 'add', path, value: 1 })),
  );
  expect([data, stranded.length, {}.polluted]).toEqual([bundled, 3, undefined]);
});

test('patch notes read as sentences, and names stay text', () => {
  const data = edited((table, type) => {
    table('city-ranks')[2].radius = 10;
    table('upgrades').splice(3, 1);
    type('guild-hall').ranks[1].gold = 1300;
    type('lamp').name = '<b>[x](y)</b>';
    table('buildings').splice(4, 1);
    table('count-groups').unshift({ id: 'tent', name: 'Tents' });
  });
  expect(
    patchNotes({ name: 'Spring', reason: 'Too *cheap*.' }, notes(data)).split('\n').filter(Boolean),
  ).toEqual([
    '# Spring',
    'Too \\*cheap\\*.',
    '## City ranks',
    '- Rank 3, radius: 12 → 10',
    '## Count groups',
    '- Added Tents',
    '## Buildings',
    '- Removed Forge',
    '- Guild Hall, rank 2, gold: 300 → 1,300',
    String.raw`- \<b\>\[x\](y)\</b\>, name: Lamp → \<b\>\[x\](y)\</b\>`,
    '## Upgrades',
    '- Removed gate life level 3',
  ]);
});

describe('an export', () => {
  test('rewrites only the files and lines that changed', () => {
    const files = changedFiles(
      folder,
      edited((table) => {
        table('terrains')[1].attack.cavalry = 35;
        table('maps/castle').gates[0].y = 203;
      }),
    );
    expect(files).toEqual({
      'terrains.json': folder.texts['terrains.json'].replace('"cavalry": 30', '"cavalry": 35'),
      'maps/castle.json': folder.texts['maps/castle.json'].replace('"y": 204', '"y": 203'),
    });
  });

  test('lays out new rows like their neighbours, and breaks a line that grows too long', () => {
    const files = changedFiles(
      folder,
      addRank(edited((table) => (table('upgrades')[5].value = 1800))),
    );
    expect(files['city-ranks.json']).toContain('  },\n  {\n    "radius": 18,\n    "gold": 4000,\n');
    expect(files['buildings.json']).toContain('"maxByCityRank": [0, 0, 100, 120, 140, 140],');
    expect(files['upgrades.json']).toContain('    "level": 1,\n    "value": 1800,\n');
  });
});

describe('rows that follow from others', () => {
  const added = (id, model?) => {
    const list = sheet(id).steps;
    return withRow(
      bundled,
      list,
      freshRows({ base: bundled, data: bundled, sheet: sheet(id) }, list, 1, model)[0],
    );
  };

  test.each(['city-ranks', 'buildings', 'plots', 'count-groups', 'classes', 'terrains'])(
    'a new row of %s is valid as it comes',
    async (id) => expect(errorsIn(await lint(added(id)))).toEqual([]),
  );

  test('units and creatures get a column for their defence against a new class', () => {
    const data = added('classes');
    const { id } = data['classes.json'].at(-1);
    for (const name of ['units', 'creatures']) {
      expect(gridOf(data, sheet(name)).titles).toContain(`Defence ${id}`);
    }
  });

  test('the code of a removed building is not given out again, and nothing turns into it', () => {
    const data = withoutRow(bundled, ['buildings.json', 14]);
    expect(data['buildings.json'][13].rotatesTo).toBeNull();
    const workbook = { base: bundled, data, sheet: sheet('buildings') };
    expect(freshRows(workbook, ['buildings.json'], 1)[0].code).toBe(16);
  });
});

test('a version 1 draft file and link open as they always did', async () => {
  const file = readDocument(draftKind, 'v1', readFileSync('test/fixtures/v1.draft.json', 'utf8'));
  expect(readDraftLink(readFileSync('test/fixtures/v1.draft-link.txt', 'utf8'))).toEqual(file);
  const { cityRanks, buildings, plots } = await loadCityRules(readUnder(file, readBundled));
  const ids = buildings.map(({ id }) => id);
  expect([cityRanks[2].radius, cityRanks[5].radius, plots[0].id]).toEqual([11, 18, 'reedrot-fen']);
  expect([ids.includes('ballista'), ids.includes('forge')]).toEqual([true, false]);
});

test('a change to a shape that the castle no longer has is listed, and repaints no other', () => {
  const base = { 'maps/castle.json': { drawing: [{ paint: 'rock', oval: [1, 1, 4, 4] }] } };
  const path = ['maps/castle.json', 'drawing', 0, 'paint'];
  const change = { op: 'set', path, was: 'small-forest', value: 'plains' };
  expect(applyChanges(base, [change])).toEqual({ data: base, stranded: [change], contested: [] });
  expect(applyChanges(base, [{ ...change, was: 'rock' }]).stranded).toEqual([]);
});

test('a patch note gives a fraction in full', () => {
  const after = edited((table) => (table('builds')[1].multiplier = 2.2004));
  expect(notesOf(after, differencesBetween(bundled, after))[0].text).toBe(
    'Knight-strong, multiplier: 2.2 → 2.2004',
  );
});
