import { expect, test } from 'vitest';
import { gameData } from '../../../../test/siege';
import { characterOf } from '../builds';
import { blowDamage, healthShare, lands, pastBarrier, shieldShare } from './blow';
import { fighterOf, PLAIN_OPTIONS, withoutSkill } from './fighter';

const { combat } = gameData;
const fighter = (choice, figures = {}) =>
  fighterOf(
    gameData,
    characterOf(gameData, [{ name: 'Own', ...choice, ...figures }], { build: 'Own' }),
    PLAIN_OPTIONS,
  );
const knight = fighter({ class: 'knight' });
const [LOWEST_ROLL, HIGHEST_ROLL, EXCELLENT] = [1023, 0x1f_ffff, 0];
const on = (victim, striker, luck, bonus = 0) =>
  blowDamage(combat, striker, bonus, victim.defence, victim.armourDecrease, victim.intake, 1, luck);

test('a blow is rolled, cut by defence, and truncated after each factor', () => {
  // 491 − 364 = 127; × 1.41 = 179; × 0.57 = 102; × 2.2 = 224.
  expect(on(knight, knight, HIGHEST_ROLL)).toBe(224);
  // With Greater Damage: 272; 383; 218; 479.
  expect(on(knight, knight, HIGHEST_ROLL, 145)).toBe(479);
});

test("it is at least a tenth of the striker's level, before the factors", () => {
  // 369 − 364 is raised to 40; 56; 31; 68.
  expect(on(knight, knight, LOWEST_ROLL)).toBe(68);
});

test.each([
  ['knight', 1101],
  ['wizard', 1081],
])("an excellent %s's blow of 1,000 against a defence of 100 is %i", (id, damage) => {
  const striker = fighter(
    { class: id },
    { maxDamage: 1000, excellentChance: 1, increase: 1.001, multiplier: 1 },
  );
  expect(blowDamage(combat, striker, 0, 100, 0, 1, 1, EXCELLENT)).toBe(damage);
});

test.each([
  [1000, 250, 0.75],
  [1000, 1000, 0.03],
  [1000, 5000, 0.03],
])(
  'an attack rate of %i against a defence rate of %i lands %f of blows',
  (attackRate, defenceRate, share) => {
    const lucks = Array.from({ length: 2048 }, (_, aim) => aim << 21);
    const landed = lucks.filter((luck) => lands(combat, { attackRate }, { defenceRate }, luck));
    expect(landed.length / lucks.length).toBeCloseTo(share, 2);
  },
);

test.each([
  [20, 18, 1],
  [21, 18, 2],
  [281, 252, 28],
  [0, 0, 0],
])('%i splits into %i of shield and %i of health', (damage, shield, health) => {
  expect([shieldShare(combat, damage), healthShare(combat, damage)]).toEqual([shield, health]);
});

test("a strong wizard's Soul Barrier takes off 24.5 %", () => {
  expect(pastBarrier(2001, fighter({ class: 'wizard' }).barrierPerMille)).toBe(1511);
});

test('a plain blow has neither the power nor the multiplier of the skill', () => {
  expect(withoutSkill(knight)).toMatchObject({ minDamage: 299, maxDamage: 387, multiplier: 1 });
});
