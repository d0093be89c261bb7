import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { carrying, payloadOf } from '../../../src/engine/documents/link-address';
import { writeDraftLink } from '../../../src/engine/drafts/link';
import { bastide, scratchFile, scratchFolder } from '../../../test/bastide';
import { edited, writeFolder } from '../../../test/drafts';

describe('bastide siege', () => {
  const castle = (...words) =>
    bastide('siege', 'castle', '--minutes', '30', '--json', ...words).json();

  test('players die and a gate falls; the same seed gives the same hash, and another does not', () => {
    const run = castle('--seed', '1');
    expect(run).toMatchObject({
      winner: expect.any(String),
      seconds: 1800,
      hash: castle('--seed', '1').hash,
    });
    expect(run.kills).toBeGreaterThan(100);
    expect(run.events).toContainEqual({
      second: expect.any(Number),
      kind: 'gate-fell',
      gate: expect.any(Number),
      alliance: 'Sunspear',
    });
    expect(castle('--seed', '2').hash).not.toBe(run.hash);
  });

  test('tells people the story, from a file or a link', () => {
    const { stdout } = bastide('siege', 'test/fixtures/v1.scenario.json');
    expect(stdout).toMatch(/Sunspear breaks Gate 5 \(outer wall, centre\)/);
    expect(
      bastide('siege', readFileSync('test/fixtures/v1.scenario-link.txt', 'utf8')).stdout,
    ).toBe(stdout);
  });

  test('fights a link under the draft that it carries', () => {
    const change = { op: 'set', path: ['siege.json', 'markerSlots'], was: 7, value: 2 };
    const draft = { format: 'bastide-draft', version: 1, name: 'Two slots', changes: [change] };
    const link = readFileSync('test/fixtures/v1.scenario-link.txt', 'utf8').trim();
    const { stderr } = bastide('siege', carrying(link, payloadOf(writeDraftLink('', draft))));
    expect(stderr).toContain('has 3 groups, but an alliance has at most 2');
  });

  test('warns of a script line that never runs', () => {
    const scenario = JSON.parse(
      readFileSync('public/data/scenarios/skirmish.scenario.json', 'utf8'),
    );
    scenario.alliances[1].script.attacking[0].when = { second: 5400 };
    const file = scratchFile('late.json', JSON.stringify(scenario));
    expect(bastide('siege', file, '--minutes', '1')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Line 1 of the attacking script of Sunspear never runs'),
    });
  });

  test('gives the odds of many runs, each of which can be fought again alone', () => {
    const odds = bastide(
      'siege',
      'skirmish',
      '--runs',
      '3',
      '--enemy-strength',
      '100',
      '--json',
    ).json();
    expect(odds).toMatchObject({ alliance: 'Sunspear', wins: { runs: 3 } });
    expect(odds.runs[2].hash).toBe(
      bastide('siege', 'skirmish', '--run', '3', '--enemy-strength', '100', '--json').json().hash,
    );
  });

  test('says where a start on blocked ground moves to', () => {
    const scenario = JSON.parse(
      readFileSync('public/data/scenarios/skirmish.scenario.json', 'utf8'),
    );
    scenario.alliances[1].groups[0].start = { x: 87, y: 72 };
    const file = scratchFile('ford.json', JSON.stringify(scenario));
    const { status, stderr } = bastide('siege', file, '--minutes', '1');
    expect([status, stderr]).toEqual([0, expect.stringContaining('moves from 87, 72 to 89, 72')]);
  });

  test.each([
    [() => ['siege', 'fortress'], 'is neither a file nor a bundled scenario (siege-night, castle,'],
    [() => ['siege', 'public/data/plans/thornhold.plan.json'], 'is not a Bastide scenario'],
    [() => ['siege', 'castle', '--minutes', '1441'], 'from 1 to 1440'],
    [() => ['siege', 'castle', '--runs', '2', '--for', '3'], 'the scenario has 2 alliances'],
    [
      () => ['siege', 'castle', '--terrain', scratchFile('Enc.att', new Uint8Array(131_076))],
      'does not decode',
    ],
    [() => ['siege', 'castle', '--enemy-strength', '50'], 'needs --runs'],
    [() => ['teleports', '--from', '70'], 'Write it as 70,112'],
    [() => ['teleports', '--from', '70,300'], 'from 0 to 255'],
    [() => ['teleports', '--from', '70,112', '--open', '7'], 'has no gate 7'],
  ])('refuses bad input in one line: %#', (words, cause) => {
    const { status, stderr, stdout } = bastide(...words());
    expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
      status: 2,
      stdout: '',
      lines: [expect.stringContaining(cause)],
    });
  });
});

test('bastide teleports lists what is allowed, and the gate that blocks the rest', () => {
  const reach = (...words) => bastide('teleports', '--from', '67,112', '--json', ...words).json();
  expect(reach().blocked).toContainEqual({ x: 67, y: 117, gate: 4 });
  expect(reach('--open', '4,5').allowed).toContainEqual([67, 117]);
  expect(
    [reach(), reach('--ally')].map(({ allowed }) => Math.min(...allowed.map(([, y]) => y))),
  ).toEqual([106, 105]);
});

test("bastide teleports follows the data's first server on whether gates block", () => {
  const data = edited((table) => (table('servers')[0].gatesBlockTeleports = false));
  const folder = writeFolder(scratchFolder(), data);
  const reach = bastide('teleports', '--from', '67,112', '--json', '--data', folder).json();
  expect(reach.blocked).toEqual([]);
  expect(reach.allowed).toContainEqual([67, 117]);
});
