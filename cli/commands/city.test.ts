import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bastide, scratchFile, scratchFolder } from '../../test/bastide';
import { asSet, at, planOf, planWithHall, rowOf, thornhold } from '../../test/city';
import { buildingsOf, newGame, playAll } from '../../test/random-city';

const THORNHOLD = 'public/data/plans/thornhold.plan.json';
const fileOf = (plan) => scratchFile('city.json', JSON.stringify(plan));

describe('check', () => {
  test('a legal plan, for people and for scripts', () => {
    expect(bastide('check', THORNHOLD)).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringMatching(/legal\n4,175 gold.*\nThe wall is sealed/),
    });
    expect(bastide('check', THORNHOLD, '--json').json()).toMatchObject({
      legal: true,
      gold: 4175,
      problems: [],
      notes: [],
    });
  });

  test('problems give exit 1, with their buildings', () => {
    const run = bastide(
      'check',
      fileOf(planOf(2, [at('guild-hall', 5, -2), at('moat', 1, 1)])),
      '--json',
    );
    expect(run.status).toBe(1);
    expect(run.json()).toMatchObject({
      legal: false,
      gold: 930,
      problems: [{ code: 'unknown-building', buildings: [1] }],
    });
    expect(run.json().notes[0].code).toBe('hall-must-move');
  });

  test('says what it dropped, and prints no control characters', () => {
    const run = bastide('check', fileOf(planOf(1, [], { name: '\u001B[2Jx', budgit: 5 })));
    expect(run.stderr).toMatch(/Dropped the unknown field "budgit"/);
    expect(run.stdout).toMatch(/^ \[2Jx: legal/);
  });

  test('reads another data folder, and says what that does to a link', () => {
    const folder = scratchFolder();
    cpSync('public/data', folder, { recursive: true });
    const charter = join(folder, 'charter.json');
    writeFileSync(
      charter,
      JSON.stringify({ ...JSON.parse(readFileSync(charter, 'utf8')), gold: 100 }),
    );
    const run = bastide(
      'check',
      bastide('link', THORNHOLD).stdout.trim(),
      '--data',
      folder,
      '--json',
    );
    expect(run.json().gold).toBe(4195);
    expect(run.stderr).toMatch(/cost 4,175 gold and now costs 4,195/);
  });
});

test.each(['check', 'order', 'walls', 'link'])(
  '%s gives exit 2 and one line for what it cannot read',
  (command) => {
    const link = bastide('link', THORNHOLD).stdout.trim();
    const inputs = [
      ['missing.json', /^missing.json: cannot be read/],
      [fileOf(planOf(1, [{ type: 'well', x: 1 }])), /city.json: buildings\[0\].z: is missing/],
      [fileOf({ ...thornhold, version: 2 }), /newer Bastide/],
      [scratchFile('big.json', ' '.repeat(1_000_001)), /limit of 1 MB/],
      [link.slice(0, -9), /cut off/],
      [link.slice(0, 26), /cut off/],
    ];
    for (const [input, cause] of inputs) {
      const run = bastide(command, input);
      expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
      expect(run.stderr.trim().split('\n')).toHaveLength(1);
    }
  },
);

describe('order', () => {
  test('its steps play, and end in the plan', () => {
    const { gold, steps } = bastide('order', THORNHOLD, '--json').json();
    expect([gold, steps.reduce((sum, step) => sum + step.gold, 0)]).toEqual([4175, 4175]);
    expect(asSet(buildingsOf(playAll(newGame(), steps)))).toEqual(asSet(thornhold.buildings));
  });

  test('for people it has runs, and shows how far the gold goes', () => {
    const { stdout } = bastide('order', THORNHOLD, '--priority', 'ranks', '--gold', '430');
    expect(stdout).toMatch(/total 430\)\n--- The gold in hand runs out/);
    expect(stdout).toContain('Build Wall × 9');
  });

  test('an income, given or saved, dates each step and rank', () => {
    const progress = { goldInHand: 30, income: { goldPerWeek: 70, since: '2027-01-24' } };
    const plan = fileOf(planWithHall(2, [], { progress }));
    for (const words of [['--gold', '100', '--income', '70'], ['--saved']]) {
      const run = bastide('order', plan, ...words, '--today', '2027-01-31', '--json');
      expect(run.json()).toMatchObject({
        affordable: 1,
        steps: ['2027-01-31', '2027-02-13', '2027-03-05', '2027-04-14'].map((due) => ({ due })),
        ranks: [
          { cityRank: 1, due: '2027-02-13' },
          { cityRank: 2, due: '2027-04-14' },
        ],
      });
    }
    expect(bastide('order', plan, '--today', '31/01/2027').stderr).toContain('a date like');
  });

  test('from a standing city, given or saved, with refunds negative', () => {
    const standing = planOf(1, rowOf('crates', 2, 1, 1));
    const plan = fileOf(
      planOf(1, [...standing.buildings, at('banner-pole', 3, 3)], { progress: { standing } }),
    );
    for (const words of [['--from', fileOf(standing)], ['--saved']]) {
      const { gold, steps } = bastide('order', plan, ...words, '--json').json();
      expect([gold, steps.map((step) => step.gold)]).toEqual([20, [-5, 15, 0, 10]]);
    }
    expect(bastide('order', plan, '--json').json().gold).toBe(265);
    expect(bastide('order', THORNHOLD, '--saved').stderr).toContain('no saved progress');
  });

  test('a lower rank gives exit 1 and the reason; so does a budget, with the steps', () => {
    expect(bastide('order', fileOf(planWithHall(2)), '--from', THORNHOLD)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('cannot be lowered'),
    });
    const run = bastide('order', fileOf(planOf(1, [], { budget: 1 })), '--json');
    expect([run.status, run.json().gold, run.json().problems[0].code]).toEqual([
      1,
      230,
      'over-budget',
    ]);
  });
});

describe('walls', () => {
  test('prints a plan that is legal and sealed', () => {
    const run = bastide('walls', THORNHOLD);
    expect(run.json().buildings.filter(({ type }) => type === 'wall')).toHaveLength(71);
    expect(bastide('check', scratchFile('ring.json', run.stdout), '--json').json()).toMatchObject({
      legal: true,
      sealed: true,
      unreachable: [],
    });
  });

  test('says when the shortest ring cramps the Hall, and --roomy lets it out', () => {
    const file = fileOf(planOf(3, [{ type: 'guild-hall', x: -7, z: -3, rank: 2 }]));
    const [shortest, roomy] = [bastide('walls', file), bastide('walls', file, '--roomy')];
    expect([shortest.stderr, roomy.stderr]).toEqual([expect.stringContaining('--roomy'), '']);
    expect(roomy.json().buildings.length).toBeGreaterThan(shortest.json().buildings.length);
  });

  test('where no ring fits, gives exit 1 and the reason', () => {
    expect(bastide('walls', THORNHOLD, '--margin', '3')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('Guild Hall rank 3 at −7, −3'),
    });
    expect(bastide('walls', THORNHOLD, '--margin', '-1').status).toBe(2);
  });
});

test('link is for the local server, or for --base, and opens as its plan', () => {
  expect(bastide('link', THORNHOLD).stdout).toMatch(
    /^http:\/\/127.0.0.1:4400\/#\/plan\/shared\/[\w-]+\n$/,
  );
  const { link } = bastide('link', THORNHOLD, '--base', 'https://example.org/b/', '--json').json();
  expect(link).toMatch(/^https:\/\/example.org\/b\/#\/plan\/shared\//);
  expect(bastide('check', link, '--json').json()).toMatchObject({ legal: true, gold: 4175 });
  expect(bastide('link', THORNHOLD, '--base', 'example').status).toBe(2);
});
