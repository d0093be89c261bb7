import { expect, test } from 'vitest';
import { drill, DUMMY, dummies, party } from '../../../../../test/siege';

const FIELD = `
  aaa..........K...#..zzz..d
  aaa..........1...#..z2z...
  aaa..............#..zzz...`;
const fire = { action: 'catapult', group: 1, catapult: 1, zone: 1 };
const siegeOf = (crew = { ...party('knight', 'knight'), wait: 'a' }, ...others) =>
  drill(FIELD, [[{ ...dummies(), from: '2', wait: '2' }], [crew], ...others], { builds: [DUMMY] });

test('one of the group walks to the catapult, and a plain blow lands 1.5 s after each shot', () => {
  const siege = siegeOf().give(1, fire);
  while (siege.view().shots.length === 0) siege.run(0.1);
  expect(siege.players(1).filter(({ x }) => x >= siege.at('K').x - 3)).toHaveLength(1);
  expect(siege.run(1.4).isUnhurt(0)).toBe(true);
  // 299 to 386, times 1.41.
  const { wounds } = siege.run(0.1).players(0)[0];
  expect(wounds).toBeGreaterThanOrEqual(419);
  expect(wounds).toBeLessThanOrEqual(544);
  expect(siege.run(60).players(0)[0].wounds / 41).toBeCloseTo(481, -2);
});

test('it spares all who may use it, rivals too', () => {
  const siege = siegeOf(undefined, [{ ...dummies(), from: '2', wait: '2' }])
    .give(1, fire)
    .run(30);
  expect([siege.isUnhurt(0), siege.isUnhurt(2)]).toEqual([false, true]);
});

test('the other side cannot work it', () => {
  expect(siegeOf().give(0, fire).run(30).events('catapult-ordered')).toEqual([]);
});

test('a player whose job it is needs no order, until told to cease fire', () => {
  const siege = siegeOf({ ...party({ class: 'knight', job: 'catapult' }), wait: 'a' }).run(30);
  const [{ wounds }] = siege.give(1, { action: 'cease-fire', group: 1 }).run(2).players(0);
  expect(wounds).toBeGreaterThan(0);
  expect(siege.run(30).players(0)).toMatchObject([{ wounds }]);
  expect(siege.furthestFrom('a', 1)).toBeLessThanOrEqual(2);
});
