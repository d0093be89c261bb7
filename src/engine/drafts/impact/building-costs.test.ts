import { expect, test } from 'vitest';
import { changedRules } from '../../../../test/city';
import { cityRules } from '../../../../test/data';
import { bundled } from '../../../../test/drafts';
import { costChanges, costCurve, rulesForOne } from './building-costs';

const [hall, house] = cityRules.buildings;

test('a cost curve counts every rank that is unlocked, and every copy that is allowed', () => {
  expect(costCurve(cityRules, hall)).toEqual([200, 500, 1000, 1800, 3000]);
  expect(costCurve(cityRules, house)).toEqual([120, 240, 360, 480, 600]);
  const late = { ...house, ranks: [{ ...house.ranks[0], cityRank: 3 }] };
  expect(costCurve(cityRules, late)).toEqual([0, 0, 360, 480, 600]);
});

test('one building is priced while others have errors, but not while it has one', () => {
  const broken = { ...bundled, 'buildings.json': [null, house] };
  expect(rulesForOne(broken, house).buildings).toEqual([house]);
  expect(rulesForOne(bundled, { ...house, ranks: [] })).toBeUndefined();
});

test('only curves that move, and those of new buildings, are reported', () => {
  const after = changedRules((rules) => {
    rules.buildings[0].ranks[4].gold = 1300;
    rules.buildings[1].name = 'Cottage';
    rules.buildings.push({ ...house, id: 'hut', name: 'Hut' });
  });
  expect(costChanges({ before: cityRules, after })).toEqual([
    {
      name: 'Guild Hall',
      before: [200, 500, 1000, 1800, 3000],
      after: [200, 500, 1000, 1800, 3100],
    },
    { name: 'Hut', before: [], after: [120, 240, 360, 480, 600] },
  ]);
});
