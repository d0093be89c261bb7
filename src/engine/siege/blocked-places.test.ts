import { expect, test } from 'vitest';
import { example, gameData, scenarioOf } from '../../../test/siege';
import { moveOffBlockedGround } from './blocked-places';
import { compileMap } from './map/compile';

const castle = compileMap(gameData, { kind: 'castle' });
const attack = (x, y) => ({ when: { second: 0 }, action: 'attack', group: 1, x, y });
const attackersWith = (start, attacking) =>
  scenarioOf([[], { groups: [{ size: 5, start }], script: { attacking } }]);

test('a start and a marker in the river move to the nearest open tile, and are named', () => {
  const given = attackersWith({ x: 87, y: 72 }, [attack(93, 100), attack(100, 74)]);
  const { scenario, moves } = moveOffBlockedGround(castle, given);
  expect(scenario).toEqual(attackersWith({ x: 89, y: 72 }, [attack(93, 100), attack(97, 74)]));
  expect(moves).toEqual([
    expect.stringMatching(/^the start of .* moves from 87, 72 to 89, 72$/),
    expect.stringMatching(/^the marker in line 2 of the attacking .* from 100, 74 to 97, 74$/),
  ]);
});

test('a marker on the wall beside a gate stays, and one off the map is left to be refused', () => {
  const given = attackersWith(undefined, [attack(90, 114), attack(250, 250)]);
  expect(moveOffBlockedGround(castle, given)).toEqual({ scenario: given, moves: [] });
});

test.each(['castle', 'full-house', 'skirmish'])(
  'nothing in %s is on blocked ground',
  async (name) => {
    expect(moveOffBlockedGround(castle, await example(name)).moves).toEqual([]);
  },
);
