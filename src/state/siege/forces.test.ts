import { expect, it } from 'vitest';
import { gameData } from '../../../test/siege';
import { allianceToCommand, newAlliance } from './forces';

const line = { when: { second: 0 }, action: 'release', group: 1 };
const scenarioWith = (...scripted) => ({
  alliances: ['Tide', 'Sun', 'Moon'].map((name) => ({
    name,
    script: { attacking: [], defending: scripted.includes(name) ? [line] : [] },
  })),
});

it.each([
  [[], undefined, 1],
  [['Tide'], undefined, 0],
  [['Tide', 'Moon'], undefined, 2],
  [['Sun'], 'Tide', 0],
  [['Tide'], 'Strangers', 0],
])('with scripts for %j, after commanding %s, commands alliance %i', (scripted, last, expected) =>
  expect(allianceToCommand(scenarioWith(...scripted), last)).toBe(expected),
);

it('gives a new rival a name and a crest of its own, also after one was removed', () => {
  const alliances = [];
  const add = () => alliances.push(newAlliance(gameData, alliances));
  for (let count = 0; count < 4; count++) add();
  alliances.splice(2, 1);
  add();
  expect(alliances.map(({ name }) => name)).toEqual([
    'Defenders',
    'Attackers',
    'Attackers 3',
    'Attackers 4',
  ]);
  expect(new Set(alliances.map(({ crest }) => crest)).size).toBe(4);
});
