import { expect, it } from 'vitest';
import { gameData } from '../../../../test/siege';
import { usualGroup } from '../rough-numbers';
import { scenarioKind } from '../scenario';
import { calibrateBreach } from './breach-calibration';
import { createBattleRunner, outcomeOf } from './outcome';

const attack = { when: { second: 0 }, action: 'attack', group: 1, x: 93, y: 114 };
const scenario = scenarioKind.schema.parse({
  format: scenarioKind.format,
  version: 2,
  name: 'Ram',
  minutes: 5,
  alliances: [
    { name: 'Holders', crest: 'thorn', groups: [] },
    {
      name: 'Rams',
      crest: 'thorn',
      groups: [usualGroup(gameData, 'Ram', 10)],
      script: { attacking: [attack] },
    },
  ],
});

it.each([90, 200])('finds the damage at which the first gate falls at %i s', (seconds) => {
  const { ramPercent } = calibrateBreach(gameData, scenario, seconds);
  const { gates } = outcomeOf(createBattleRunner(gameData)({ ...scenario, ramPercent }));
  expect(Math.abs(gates[4].fellAt / seconds - 1)).toBeLessThan(0.1);
});

it('finds none for a breach sooner than anyone can walk there', () => {
  expect(calibrateBreach(gameData, scenario, 2)).toBeUndefined();
});
