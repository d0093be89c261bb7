import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBundled } from '../../../../test/data';
import { bundled, sheet } from '../../../../test/drafts';
import { importDocument } from '../../documents/import';
import { applyChanges } from '../apply';
import { draftKind } from '../draft';
import { errorsIn } from '../lint/finding';
import { lint } from '../lint/lint';
import { describeChange } from '../notes';
import { readFolder } from '../registry';
import { readCsv } from '../spreadsheet/transfer';
import { withValue } from '../values';
import { migrateChanges } from './changes';
import { upgradingReader } from './folder';
import { TABLES_SINCE_VERSION_1, VERSION_1 } from './tables';
import { buildOfTroop } from './troops';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const row = (data, table, id) => data[`${table}.json`].find((each) => each.id === id);
const WAVES = 'Player model: defender wave seconds, 68 → 45';

test.each(VERSION_1['classes.json'])("$name's bundled build follows from its old row", (troop) => {
  expect(row(bundled, 'builds', `${troop.id}-strong`)).toMatchObject(buildOfTroop(troop));
});

describe('a version 1 draft', () => {
  const imported = importDocument(draftKind, 'v1', fixture('v1.siege-draft.json'));
  const { data, stranded, contested } = applyChanges(bundled, imported.document.changes);

  test('comes in whole, and gives sound data', async () => {
    expect([imported.changes, contested, errorsIn(await lint(data))]).toEqual([[], [], []]);
  });

  test('follows each figure to its new place and scale', () => {
    expect(data['siege.json'].captureSeconds).toBe(20);
    expect(data['combat.json'].partySize).toBe(4);
    expect(data['model.json']).toEqual({
      ...bundled['model.json'],
      defendLeash: 9,
      towerDamage: 2000,
    });
    expect(row(data, 'builds', 'cavalry-strong')).toMatchObject({ health: 2500, shield: 10_000 });
    expect(row(data, 'builds', 'spears-strong').stepMs).toBe(400);
    expect(row(data, 'classes', 'ranged').reach).toBe(7);
  });

  test('keeps a class of its own, with a build', () => {
    expect(row(data, 'classes', 'pikes')).toMatchObject({ kind: 'troop', reach: 4 });
    expect(row(data, 'builds', 'pikes-strong')).toEqual({
      ...row(data, 'builds', 'spears-strong'),
      id: 'pikes-strong',
      class: 'pikes',
      health: 2200,
      shield: 8800,
    });
  });

  test('keeps and lists its changes to what is gone', () => {
    expect(stranded.map(describeChange)).toEqual([
      expect.stringMatching(/^Castle: former drawing 4 paint, .* → large-forest$/),
      WAVES,
      'Tactics: weights next objective, 2 → 5',
    ]);
    expect(data['maps/castle.json']).toEqual(bundled['maps/castle.json']);
  });

  test('that names a class by position changes the class that stood there', () => {
    const changes = migrateChanges([{ op: 'set', path: ['classes.json', 0, 'reach'], value: 5 }]);
    const after = applyChanges(bundled, changes).data;
    expect(['cavalry', 'knight'].map((id) => row(after, 'classes', id).reach)).toEqual([5, 2]);
  });

  test('whose classes were malformed changes no class, and loses no change', () => {
    const changes = migrateChanges([
      { op: 'set', path: ['classes.json', 0, 'id'], value: 'spears' },
      { op: 'set', path: ['classes.json'], value: 'none' },
    ]);
    expect(applyChanges(bundled, changes)).toEqual({
      data: bundled,
      stranded: changes,
      contested: [],
    });
    expect(changes.map(({ value }) => value)).toEqual(['spears', 'none']);
  });
});

async function upgraded(tables) {
  const notices = [];
  const read = async (file) => {
    if (TABLES_SINCE_VERSION_1.includes(file)) throw new Error(`${file} is missing`);
    return file in tables ? JSON.stringify(tables[file]) : readBundled(file);
  };
  const tell = (notice) => notices.push(notice);
  return { notices, ...(await readFolder(upgradingReader(read, readBundled, tell))) };
}

describe('a version 1 folder', () => {
  test('that nobody edited is the bundled data, with one notice', async () => {
    const { data, notices } = await upgraded(VERSION_1);
    expect(data).toEqual(bundled);
    expect(notices).toEqual([expect.stringMatching(/version 1.*model.json.*builds.json/)]);
  });

  test("keeps its owner's figures, and names those that are no longer read", async () => {
    const model = { ...VERSION_1['model.json'], defenderWaveSeconds: 45, sight: 4 };
    const { data, notices } = await upgraded({ 'model.json': model });
    expect(data).toEqual(withValue(bundled, ['model.json', 'sight'], 4));
    expect(notices.slice(1)).toEqual([`no longer read: ${WAVES}`]);
  });

  test('with a malformed class is refused by file and field', async () => {
    const tables = withValue(VERSION_1, ['classes.json', 1, 'health'], 'lots');
    await expect(upgraded(tables)).rejects.toThrow('classes.json: [1].health: must be a number');
  });
});

test("a folder of today's that lacks a table is refused, and gets no bundled one", async () => {
  await expect(upgraded({})).rejects.toThrow('builds.json is missing');
});

test('a version 1 spreadsheet brings only what its owner changed', () => {
  const read = (id) =>
    readCsv(
      { base: bundled, data: bundled, sheet: sheet(id) },
      `${id}.csv`,
      fixture(`v1.${id}.csv`),
    );
  const { data } = read('classes');
  expect(data['classes.json'].slice(0, 8)).toEqual(bundled['classes.json'].slice(0, 8));
  expect(row(data, 'builds', 'pikes-strong').health).toBe(2200);
  expect([
    row(data, 'classes', 'spears').defence.pikes,
    data['terrains.json'][0].attack.pikes,
  ]).toEqual([100, 0]);

  const model = read('model');
  expect(model.data['model.json']).toEqual({
    ...bundled['model.json'],
    defendLeash: 9,
    towerDamage: 2000,
  });
  expect(model.remarks.slice(1)).toEqual([`No longer read: ${WAVES}.`]);
});
