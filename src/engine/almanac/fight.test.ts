import { expect, test } from 'vitest';
import { army, battleOn, fighter, kind, rules } from '../../../test/almanac';
import { fight } from './fight';
import { evenMix } from './troops';

const fought = (terrain, attackers, defenders, parts = {}) =>
  fight(
    rules,
    battleOn(terrain, { attackers: army(attackers), defenders: army(defenders), ...parts }),
  );
const lossesOf = (stacks) => stacks.map(({ lost }) => lost);

test('the loser loses all, and each stack of the winner the ratio of the scores', () => {
  const outcome = fought('Plains', { Knight: 100, Marshal: 10 }, { Archer: 200 });
  expect(outcome.attack.total).toBeCloseTo((6500 + 590) * 1.3);
  expect(outcome.defence.total).toBe(2600);
  expect(outcome.winner).toBe('attackers');
  expect(lossesOf(outcome.attackers)).toEqual([28, 3]);
  expect(lossesOf(outcome.defenders)).toEqual([200]);
});

test('a mixed attack meets each defence by its share, behind the wall', () => {
  const attackers = { Longbowman: 100, Archer: 0, Pikeman: 50, Fang: 0 };
  const { defence } = fought('Small Hill', attackers, { Militiaman: 100 }, { wallLevel: 20 });
  expect(defence.fronts.map(({ share }) => share)).toEqual([0.75, 0.25]);
  expect(defence.total).toBeCloseTo((0.75 * 400 + 0.25 * 1100) * 1.05 * 2.15);
});

test('percentages add in attack and multiply in defence', () => {
  const { attack, defence } = fought(
    'Plains',
    {},
    { Knight: 10 },
    {
      commanders: [{ unit: fighter('Knight'), heroism: 2, skillPercent: 15 }],
      attackBonusPercent: 5,
      defenceSkills: [
        { against: 'cavalry', percent: 10 },
        { against: 'ranged', percent: 50 },
      ],
      defenceBonusPercent: 10,
    },
  );
  expect(attack.total).toBeCloseTo(65 * 13 * 1.5);
  expect(defence.total).toBeCloseTo(280 * 1.25 * 1.2);
});

test('a tie destroys both, whatever floating point makes of it', () => {
  for (let scale = 1; scale <= 200; scale++) {
    const bonuses = { attackBonusPercent: 0.1, defenceBonusPercent: 0.1 };
    const outcome = fought('Plains', { Fang: 10 * scale }, { Clanguard: 11 * scale }, bonuses);
    expect(outcome.winner).toBeUndefined();
    expect(lossesOf([...outcome.attackers, ...outcome.defenders])).toEqual([
      10 * scale,
      11 * scale,
    ]);
  }
});

test('an army that meets nobody loses nobody', () => {
  expect(fought('Plains', { Fang: 5 }, {}).attackers[0].lost).toBe(0);
  expect(fought('Plains', { Fang: 0 }, { Fang: 5 }).defenders[0].lost).toBe(0);
});

test.each([
  [10, [3, 3, 2, 2]],
  [1, [1, 0, 0, 0]],
])('%i of a group are shared among its creatures', (count, shares) => {
  expect(evenMix(kind('Giant Rats'), count).map((stack) => stack.count)).toEqual(shares);
});
