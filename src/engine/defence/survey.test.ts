import { expect, test } from 'vitest';
import { at, examples, heapedCity, planOf } from '../../../test/city';
import { gameData, scenarioOf } from '../../../test/siege';
import { covers } from '../city/tiles';
import { pointOfPlanTile } from '../siege/map/coordinates';
import { prepareArena } from '../siege/prepare';
import { createBattle } from '../siege/sim/create';
import { fireTowers } from '../siege/sim/mechanics/towers';
import { surveyDefence } from './survey';
import { breachInWords, coverInWords } from './wording';

const thornhold = examples.find(({ name }) => name === 'Thornhold');
const changed = (gone, ...added) => ({
  ...thornhold,
  buildings: [...thornhold.buildings.filter((building) => !gone(building)), ...added],
});
const weakestOf = (plan) => surveyDefence(gameData, plan).weakest;

test('a range is drawn over just the tiles that its tower shoots at', () => {
  const plan = planOf(3, [at('guard-tower', 3, -4)]);
  const [range] = surveyDefence(gameData, plan).ranges;
  const map = { kind: 'city', plan };
  const arena = prepareArena(gameData, scenarioOf([[], [{ size: 1 }]], { map }));
  const { x, z, width, depth } = range;
  for (const column of [x - 1, x, x + width - 1, x + width]) {
    for (const row of [z - 1, z, z + depth - 1, z + depth]) {
      const tile = { x: column, z: row };
      const attacker = { size: 1, start: pointOfPlanTile(tile) };
      const battle = createBattle(arena, scenarioOf([[], [attacker]], { map }));
      const before = battle.state.shield[0];
      fireTowers(battle);
      expect(battle.state.shield[0] < before).toBe(covers(range, tile));
    }
  }
});

test('the weakest point of a sealed city is its gate, and the way leads on to the Cornerstone', () => {
  const survey = surveyDefence(gameData, thornhold);
  expect(survey.weakest.path.at(-1)).toEqual({ x: 0, z: 0 });
  expect(breachInWords(gameData.city, survey.weakest)).toBe(
    'Attackers break Gate (runs along z) at 11, −1, to take the Cornerstone. 2 towers reach them there.',
  );
  expect(coverInWords(survey)).toMatch(/^2 towers cover \d+ of the outer wall's 88 tiles/);
  expect(survey.bare).toContainEqual({ x: -11, z: 0 });
  expect(survey.covered).toContainEqual({ x: 11, z: 0 });
});

test('a gate that no tower covers is weaker, though it faces away from the road', () => {
  const isWest = ({ x, z }) => x === -11 && Math.abs(z) <= 1;
  const weakest = weakestOf(changed(isWest, at('gate-z', -11, -1)));
  expect(weakest).toMatchObject({ at: { x: -11, z: 0 }, towers: 0 });
  expect(weakest.score).toBeLessThan(weakestOf(thornhold).score);
});

test('a gap in the wall is the weakest point, and is walked through', () => {
  const { at: where, breaks, path } = weakestOf(changed(({ x, z }) => x === -11 && z === 2));
  expect([where, breaks]).toEqual([{ x: -11, z: 2 }, []]);
  expect(path).toContainEqual({ x: -11, z: 2 });
});

test('with the Cornerstone walled in, the weakest point is the town', () => {
  expect(weakestOf(heapedCity)).toMatchObject({ goal: 'town', breaks: [{ type: 'guild-hall' }] });
});
