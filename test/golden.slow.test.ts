// Pins whole battles, so that a change that should leave them alone is seen to.
// After a change that is meant to alter them: npx vitest run test/golden.slow.test.ts --update
import { expect, test } from 'vitest';
import { createBattleRunner } from '../src/engine/siege/analysis/outcome';
import { reportOf } from '../src/engine/siege/analysis/report';
import { example, gameData, scenarioOf } from './siege';

const at = (second, line) => ({ when: { second }, ...line });

const scripted = scenarioOf(
  [
    {
      groups: [
        { size: 15, class: 'spears' },
        { size: 10, class: 'ranged', pets: true, teleporters: 30 },
      ],
      script: {
        defending: [
          at(20, { action: 'open', gate: 5 }),
          at(30, { action: 'defend', group: 1, x: 93, y: 108 }),
          at(150, { action: 'close', gate: 5 }),
          { when: { event: 'statue-fell', id: 3 }, action: 'release', group: 1 },
        ],
        attacking: [at(0, { action: 'wait', group: 2, x: 93, y: 90 })],
      },
    },
    [
      { size: 20, areaSkill: true, strength: 150 },
      { size: 15, class: 'cavalry', teleporters: 60 },
    ],
    {
      groups: [
        {
          members: ['knight', 'wizard', 'lord', 'support-elf', 'fighter'].map((id) => ({
            class: id,
            count: 4,
          })),
        },
      ],
      potions: 5,
      blessPotions: 2,
      script: {
        attacking: [
          at(0, { action: 'catapult', group: 1, catapult: 1, zone: 2 }),
          at(10, { action: 'life-stone', group: 1, x: 93, y: 100 }),
        ],
      },
    },
  ],
  {
    minutes: 20,
    server: 'classic',
    bystanders: 10,
    structures: [
      { kind: 'gate', id: 4, destroyed: true },
      { kind: 'gate', id: 2, life: 2, defence: 3 },
      { kind: 'statue', id: 2, regen: 2 },
    ],
  },
);

const BATTLES = [
  { name: 'skirmish', scenario: await example('skirmish'), seeds: [1, 2] },
  { name: 'thornhold', scenario: await example('thornhold'), seeds: [1, 2] },
  { name: 'castle', scenario: { ...(await example('castle')), minutes: 30 }, seeds: [1] },
  { name: 'siege-night', scenario: { ...(await example('siege-night')), minutes: 40 }, seeds: [1] },
  { name: 'full-house', scenario: { ...(await example('full-house')), minutes: 4 }, seeds: [1] },
  { name: 'scripted', scenario: scripted, seeds: [1, 2] },
];

function logOf(battle) {
  const tallies = reportOf(battle).alliances.map(
    ({ name, kills, groups }) =>
      `${name}: ${kills} kills; by group ${groups.map((group) => `${group.kills}/${group.losses}`).join(' ')}`,
  );
  const events = battle.events.map(({ second, kind, ...rest }) =>
    [
      second,
      kind,
      ...Object.keys(rest)
        .toSorted()
        .map((key) => `${key}=${rest[key] ?? ''}`),
    ].join(' '),
  );
  return [`# seed ${battle.scenario.seed}`, ...tallies, ...events, ''].join('\n');
}

test.each(BATTLES)(
  '$name is fought as its golden file has it',
  async ({ name, scenario, seeds }) => {
    const fight = createBattleRunner(gameData);
    const logs = seeds.map((seed) => logOf(fight({ ...scenario, seed })));
    await expect(logs.join('\n')).toMatchFileSnapshot(`golden/${name}.txt`);
  },
);
