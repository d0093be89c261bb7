import { expect, it } from 'vitest';
import { allianceToCommand } from './forces';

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
