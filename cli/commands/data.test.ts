import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { carrying, payloadOf } from '../../src/engine/documents/link-address';
import { withValue } from '../../src/engine/drafts/values';
import { TABLES_SINCE_VERSION_1, VERSION_1 } from '../../src/engine/drafts/version-1/tables';
import { bastide, scratchFile, scratchFolder } from '../../test/bastide';
import { changedRules } from '../../test/city';
import { edited, writeFolder } from '../../test/drafts';
import { pageOf } from '../../test/rules-page';

const THORNHOLD = 'public/data/plans/thornhold.plan.json';
const DRAFT = 'test/fixtures/v1.draft.json';
const folderWith = (edit) => writeFolder(scratchFolder(), edited(edit));

test('lint exits 0 for warnings, 1 for errors, and 2 for a folder that it cannot read', () => {
  const clean = bastide('lint', '--json');
  expect([clean.status, clean.json().findings.map(({ severity }) => severity)]).toEqual([
    0,
    ['warning', 'warning'],
  ]);

  const folder = folderWith((_, type) => (type('well').countGroup = 'wells'));
  const broken = bastide('lint', folder, '--json');
  expect([broken.status, broken.json().findings]).toEqual([
    1,
    [
      {
        severity: 'error',
        code: 'dangling-reference',
        path: 'buildings.json: [11].countGroup',
        message: 'Well: count group names "wells", which is not in Count groups',
      },
    ],
  ]);

  rmSync(join(folder, 'land.json'));
  expect(bastide('lint', folder)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/land.json: cannot be read.*\n$/),
  });
});

test('impact gives each plan as check does, before and after', () => {
  const folder = folderWith((table) => {
    table('city-ranks')[2].radius = 11;
    table('buildings').splice(4, 1);
  });
  const run = bastide('impact', folder, THORNHOLD, '--json');
  expect(run.status).toBe(1);
  expect(run.json().changes.map(({ message }) => message)).toEqual([
    'City ranks: Rank 3, radius: 12 → 11',
    'Buildings: Removed Forge',
  ]);
  expect(run.json().plans).toEqual([
    {
      name: 'Thornhold',
      effect: 'breaks',
      before: bastide('check', THORNHOLD, '--json').json(),
      after: bastide('check', THORNHOLD, '--json', '--data', folder).json(),
    },
  ]);
});

test('impact takes a draft too, and by default the examples', () => {
  expect(bastide('impact', DRAFT).stdout).toContain(
    'Thornhold becomes illegal: 4,175 → 4,025 gold (−150)',
  );
  expect(bastide('impact', 'public/data', '--generate', '7')).toMatchObject({
    status: 0,
    stdout: 'No changes.\n\n0 of 10 plans become illegal. No cost changes.\n',
  });
});

test('a link is checked under the draft that it carries, and keeps it', () => {
  const draft = payloadOf(readFileSync('test/fixtures/v1.draft-link.txt', 'utf8'));
  const link = carrying(bastide('link', THORNHOLD).stdout.trim(), draft);
  expect(bastide('check', link, '--json').json()).toMatchObject({ legal: false, gold: 4025 });
  expect(bastide('link', link).stdout).toContain(`/under/${draft}`);
});

test('import writes a whole folder, lists what it cannot read, and spares the other tables of a folder', () => {
  const out = join(scratchFolder(), 'data');
  const page = pageOf(changedRules((_, type) => (type('wall').ranks[0].gold = 6)));
  expect(bastide('import', scratchFile('page.md', page), '--out', out).status).toBe(0);
  expect(bastide('check', THORNHOLD, '--data', out, '--json').json().gold).toBe(4260);
  expect(bastide('siege', 'skirmish', '--data', out, '--minutes', '1').status).toBe(0);

  const model = join(out, 'model.json');
  writeFileSync(model, readFileSync(model, 'utf8').replace('"towerReach": 7', '"towerReach": 6'));
  const again = bastide('import', scratchFile('page.md', `Moats are free.\n${page}`), '--out', out);
  expect([again.status, again.stdout]).toEqual([
    1,
    expect.stringContaining('Line 1 was not understood: Moats are free.'),
  ]);
  expect(readFileSync(model, 'utf8')).toContain('"towerReach": 6');
});

test('a data folder of version 1 is read, with a notice of what is taken and what is left', () => {
  const folder = folderWith(() => {});
  const tables = withValue(VERSION_1, ['model.json', 'attackerWaveSeconds'], 15);
  for (const [file, table] of Object.entries(tables))
    writeFileSync(join(folder, file), JSON.stringify(table));
  for (const file of TABLES_SINCE_VERSION_1) rmSync(join(folder, file));
  const { status, stderr } = bastide('lint', folder);
  expect([status, stderr.trim().split('\n')]).toEqual([
    0,
    [
      expect.stringMatching(/version 1\. Taken from the bundled data.*builds\.json/),
      `${folder}: no longer read: Player model: attacker wave seconds, 20 → 15`,
    ],
  ]);
  expect(bastide('siege', 'skirmish', '--data', folder, '--minutes', '1').status).toBe(0);
});

test("lint lists a draft's changes to figures that are gone", () => {
  expect(bastide('lint', 'test/fixtures/v1.siege-draft.json')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('does nothing (Player model: defender wave seconds, 68 → 45)'),
  });
});

test('docs prints the reference of the data that it is given', () => {
  expect(bastide('docs').stdout).toBe(readFileSync('docs/rules-reference.md', 'utf8'));
  const folder = folderWith((table) => (table('charter').gold = 1234));
  expect(bastide('docs', '--data', folder).stdout).toContain('A charter is 1,234 gold');
  expect(bastide('docs', '--full').stdout).toMatch(/\| gate +\| life +\| 3 +\| 5,200,000 /);
});
