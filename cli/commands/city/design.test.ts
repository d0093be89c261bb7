import { expect, test } from 'vitest';
import { bastide, scratchFile } from '../../../test/bastide';
import { at, planOf } from '../../../test/city';
import { cityRules } from '../../../test/data';
import { verdictOf } from '../../../src/engine/city/verdict';
import { readShoppingList } from './shopping-list';

const fileOf = (plan) => scratchFile('city.json', JSON.stringify(plan));

test('design gives three legal cities that keep what it is given, the best first', () => {
  const keep = fileOf(planOf(1, [at('well', -3, 3)]));
  const words = '--rank 2 --budget 1500 --want forge=2,well=1 --battles 12 --json'.split(' ');
  const { designs } = bastide('design', ...words, '--keep', keep).json();
  expect(new Set(designs.map(({ plan }) => JSON.stringify(plan))).size).toBe(3);
  expect(designs[0].holds).toBeGreaterThanOrEqual(designs[2].holds);
  for (const { plan, missing } of designs) {
    expect(verdictOf(cityRules, plan).problems).toEqual([]);
    expect(plan).toMatchObject({ cityRank: 2, budget: 1500 });
    expect(plan.buildings).toContainEqual(at('well', -3, 3));
    expect(missing).toEqual([{ type: 'forge', why: 'rank' }]);
  }
});

test('design says what a city costs where the budget buys none', () => {
  expect(bastide('design', '--rank', '1', '--budget', '100')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/budget is too small.* 430 gold/),
  });
});

test('a shopping list is read as people type it, or refused by its item', () => {
  expect(readShoppingList(cityRules, ' Forge = 1; market stall=2,well,')).toEqual({
    forge: 1,
    'market-stall': 2,
    well: 1,
  });
  for (const [list, message] of [
    ['forg=1', /"forg=1": is no building. There are: .*forge/],
    ['well=two', /needs a whole number/],
    ['well=1,well=2', /twice/],
    ['wall=40', /comes with every design/],
  ])
    expect(() => readShoppingList(cityRules, list)).toThrow(message);
});

test('defence gives a figure within its interval, and the weakest point', () => {
  const thornhold = 'public/data/plans/thornhold.plan.json';
  const { holds, low, high, weakest } = bastide(
    'defence',
    thornhold,
    '--battles',
    '4',
    '--json',
  ).json();
  expect([low <= holds, holds <= high, low < high]).toEqual([true, true, true]);
  expect(weakest).toMatchObject({ x: 11, z: 0 });
});
