import { expect, test } from 'vitest';
import { drill, party } from '../../../../../test/siege';

/** An elf, who strikes hardest, against one knight who barely strikes back. */
const underFire = (alliance) =>
  drill('a#12#d', [
    { groups: [{ ...party('knight'), strength: 1, from: '2', wait: '2' }], ...alliance },
    [{ ...party('elf'), from: '1', defend: '1' }],
  ]);
const lifeOf = (alliance) => underFire(alliance).runUntil('first-blood', 600)?.second ?? Infinity;

test('a stocked player outheals one attacker for as long as the stock lasts', () => {
  const [none, few, many] = [0, 4, 1000].map((potions) => lifeOf({ potions }));
  expect(few).toBeGreaterThan(1.5 * none);
  expect(many).toBe(Infinity);
});

test('health and shield do not come back by themselves', () => {
  const siege = underFire({}).run(5);
  siege.give(1, { action: 'wait', group: 1, ...siege.at('1') });
  siege.battle.state.target.fill(-1);
  const [{ wounds }] = siege.run(2).players(0);
  expect(wounds).toBeGreaterThan(0);
  expect(siege.run(60).players(0)).toMatchObject([{ wounds }]);
});

test('each Bless potion gives a fifth more damage for two minutes', () => {
  const damage = (blessPotions) => {
    const ram = { groups: [{ ...party('knight'), attack: 'G' }], blessPotions };
    return drill('aG.d', [[], ram]).run(480).battle.state.damageTaken[0];
  };
  expect(damage(2) / damage(0)).toBeCloseTo(1.1, 1.7);
  expect(damage(4) / damage(0)).toBeCloseTo(1.2, 1.7);
});
