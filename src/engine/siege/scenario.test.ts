import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBundled } from '../../../test/data';
import { example, gameData, scenarioOf } from '../../../test/siege';
import { loadSiegeRules } from '../data/siege-rules';
import { readDocument } from '../documents/document';
import { importDocument } from '../documents/import';
import { readLink, writeLink } from '../documents/link';
import { writeDocument } from '../documents/write';
import { buyBackPrice, repairPrice, upgradePrice } from './bill';
import { loadScenarioNames } from './examples';
import { scenarioLink } from './link/scenario-link';
import { compileMap } from './map/compile';
import { prepareArena } from './prepare';
import { headcountOf, scenarioKind } from './scenario';
import { describeProblem, scenarioProblems } from './scenario-problems';
import { whyNeverObeyed } from './script-lines';
import { switchesOf } from './server-switches';
import { sizeLabelOf } from './size-labels';

test.each(await loadScenarioNames(readBundled))(
  '%s is sound, and survives a file and a link',
  async (name) => {
    const scenario = await example(name);
    expect(prepareArena(gameData, scenario).gates.length).toBeGreaterThan(0);
    expect(readDocument(scenarioKind, 'file', writeDocument(scenario))).toEqual(scenario);
    expect(
      readLink(scenarioLink, writeLink(scenarioLink, 'https://example.org/', scenario)),
    ).toEqual(scenario);
  },
);

test('castle is 200 against 200, and full-house four sides of 1,000', async () => {
  expect((await example('castle')).alliances.map(headcountOf)).toEqual([200, 200]);
  expect((await example('full-house')).alliances.map(headcountOf)).toEqual([
    1000, 1000, 1000, 1000,
  ]);
});

test('a version 1 file and link still open whole', () => {
  const text = readFileSync('test/fixtures/v1.scenario.json', 'utf8');
  const expected = { ...JSON.parse(text), version: 2, builds: [] };
  for (const alliance of expected.alliances) {
    alliance.groups = alliance.groups.map(({ size, class: id, ...rest }) => ({
      teleporters: 10,
      ...rest,
      members: [{ class: id, count: size }],
    }));
  }
  expect(importDocument(scenarioKind, 'v1', text)).toEqual({ document: expected, changes: [] });
  expect(
    readLink(scenarioLink, readFileSync('test/fixtures/v1.scenario-link.txt', 'utf8')),
  ).toEqual(expected);
});

const fileWith = (group, version = 2) =>
  JSON.stringify({
    format: 'bastide-scenario',
    version,
    name: 'Typed',
    alliances: [
      { name: 'Home', crest: 'tide', groups: [] },
      { name: 'Away', crest: 'sun', groups: [{ name: 'Ram', ...group }] },
    ],
  });

test.each([
  [1, true],
  [2, false],
])('without statuesLock, in version %i the statues lock the switches: %s', (version, locks) => {
  const scenario = readDocument(scenarioKind, 'file', fileWith({ members: [] }, version));
  expect(switchesOf(gameData, scenario).statuesLock).toBe(locks);
});

test('a size, a class and a tier are short for one member, and only a stray field is reported', () => {
  const short = { size: 12, class: 'wizard', tier: 'elite', colour: 'red' };
  const { document, changes } = importDocument(scenarioKind, 'file', fileWith(short));
  expect(document.alliances[1].groups[0].members).toEqual([
    { class: 'wizard', tier: 'elite', count: 12 },
  ]);
  expect(changes).toEqual(['Dropped the unknown field "alliances[].groups[].colour"']);
});

test.each([
  [{ class: 'knight' }, 'groups[0].size: is missing'],
  [{ size: 5 }, 'groups[0].class: is missing'],
  [{ size: 5, members: [] }, 'groups[0].size: cannot be given beside "members"'],
  [{ size: 5, class: 'knight', tier: 'best' }, 'groups[0].tier: must be "modest" or'],
  [{ size: 5, class: 'Spears', tier: 'ELITE' }, 'groups[0].tier: the class spears has only'],
  [{ size: 5, class: 'bard' }, 'groups[0].class: must be one of knight'],
  [{ members: [{ class: 'bard' }] }, 'groups[0].members[0].class: must be one of knight'],
])('a group that is typed as %j is refused at its own field', (group, message) => {
  const open = () => prepareArena(gameData, readDocument(scenarioKind, 'file', fileWith(group)));
  expect(open).toThrow(message);
});

test('the words that we know are read in any letter case', async () => {
  const scenario = await example('skirmish');
  const shouted = writeDocument(scenario).replaceAll(
    /"(action|event|kind|class|crest|tier|job|server|attackStyle|defenceStyle)": "([^"]+)"/g,
    (_, key, word) => `"${key}": " ${word.toUpperCase()}"`,
  );
  expect(shouted).toContain('" GATE-FELL"');
  expect(readDocument(scenarioKind, 'file', shouted)).toEqual(scenario);
});

const one = { size: 1 };
const ordering = (order) => [
  [],
  {
    groups: [one],
    script: {
      attacking: [{ when: { second: 0 }, action: 'attack', group: 1, x: 93, y: 114, ...order }],
    },
  },
];

test.each([
  [ordering({ x: 300 }), {}, 'alliances[1].script.attacking[0].x: is off the map'],
  [ordering({ x: 240 }), {}, 'the marker at 240, 114 is off the map'],
  [ordering({ group: 8 }), {}, 'orders group 8, but a side has only 7'],
  [ordering({ action: 'charge' }), {}, 'action: must be attack, defend, wait'],
  [ordering({ action: 'open', gate: 1 }), {}, 'only defenders work the gates'],
  [ordering({ when: { event: 'gate-fell', id: 9 } }), {}, 'this map has no gate 9'],
  [
    [[], Array(8).fill(one)],
    {},
    'alliances[1].groups: has 8 groups, but an alliance has at most 7',
  ],
  [
    [[], [{ size: 1, class: 'wizards' }]],
    {},
    'class: must be one of knight, wizard, elf, support-elf, gladiator, lord, summoner, fighter, cavalry, spears, infantry, ranged',
  ],
  [[[{ size: 6000 }], [{ size: 4001 }]], {}, '10,001 players, over the limit of 10,000'],
  [[[], []], { minutes: 1441 }, 'minutes: must be at most 1,440'],
  [[[]], {}, 'alliances: must have at least 2'],
  [
    [[], []],
    { structures: [{ kind: 'gate', id: 1, regen: 1 }] },
    "a gate's highest regen level is 0",
  ],
  [
    [[], []],
    { map: { kind: 'terrain', name: 'mine', runs: '5.' } },
    'must be runs of tiles that cover the map',
  ],
  [
    [[], []],
    { map: { kind: 'terrain', name: 'mine', runs: '65536#' } },
    "mine: is not the castle's terrain",
  ],
])('a bad scenario gets its cause: %#', (forces, settings, message) => {
  expect(() => prepareArena(gameData, scenarioOf(forces, settings))).toThrow(message);
});

test.each([
  [[[{ size: 6000 }], [{ size: 4052 }]], 'The battle has 10,052 players, over the limit of 10,000'],
  [[[], Array(8).fill(one)], 'Alliance 1 has 8 groups'],
  [ordering({ group: 8 }), 'The attacking script of Alliance 1 orders group 8'],
  [ordering({ x: 240 }), 'The attacking script of Alliance 1: the marker at 240, 114 is off'],
])('the screen names a problem without the fields of the file: %#', (forces, words) => {
  const scenario = scenarioOf(forces);
  const [problem] = scenarioProblems(gameData, compileMap(gameData, scenario.map), scenario);
  expect(describeProblem(problem)).toContain(words);
});

test.each([
  [1199, 1, undefined],
  [1200, 1, 'the battle ends at 20:00'],
  [5400, 1, 'the battle ends at 20:00'],
  [0, 2, 'there is no group 2'],
])('a line at second %i for group %i is flagged if nobody will obey it', (second, group, why) => {
  expect(whyNeverObeyed({ when: { second }, action: 'release', group }, [one], 1200)).toBe(why);
});

test('the bill for upgrades, repairs and buying back', () => {
  const statue = { kind: 'statue', id: 1, life: 3, defence: 2, regen: 1 };
  expect(upgradePrice(gameData, statue)).toEqual({ zen: 3e6 + 6e6 + 5e6, jewels: 15 + 8 + 3 });
  expect(upgradePrice(gameData, { kind: 'gate', id: 1, life: 1, defence: 3, regen: 0 })).toEqual({
    zen: 10e6,
    jewels: 11,
  });
  expect([1000, 0].map((missing) => repairPrice(gameData, statue, missing).zen)).toEqual([
    3_003_000, 0,
  ]);
  expect(['gate', 'statue'].map((kind) => buyBackPrice(gameData, kind).zen)).toEqual([
    9_500_000, 4_500_000,
  ]);
});

test('size labels', () => {
  expect([0, 1, 227, 228, 1e9].map((count) => sizeLabelOf(gameData.sizeLabels, count))).toEqual([
    undefined,
    'Few',
    'Gathering',
    'Horde',
    'Cornucopia',
  ]);
});

test.each([
  [
    'terrains.json',
    (rows) => delete rows[1].attack.spears,
    'terrains.json: [1].attack.spears: is missing',
  ],
  [
    'model.json',
    (model) => (model.insideTerrain = 'lava'),
    'model.json: insideTerrain: "lava" is not in terrains.json',
  ],
  ['upgrades.json', (rows) => rows.splice(1, 1), 'upgrades.json: [1].level: must be 1'],
  ['siege.json', (siege) => delete siege.teleportRange, 'siege.json: teleportRange: is missing'],
])('broken %s is refused by file and field', async (broken, damage, message) => {
  const read = async (file) => {
    const table = JSON.parse(await readBundled(file));
    if (file === broken) damage(table);
    return JSON.stringify(table);
  };
  await expect(loadSiegeRules(read)).rejects.toThrow(message);
});
