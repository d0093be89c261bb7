import { expect, test } from 'vitest';
import { Activity } from '../engine/siege/sim/state';
import { fightsIn, fightToWatch } from './fights';

const { Striking, Walking } = Activity;

test('fights are where blows are struck, the largest first', () => {
  const x = [10, 12, 100, 102, 104, 200, 200, 200, 200];
  const activity = x.map((at) => (at < 200 ? Striking : Walking));
  expect(fightsIn({ players: { x, y: x.map(() => 7), details: { activity } } })).toEqual([
    { x: 102, y: 7, fighters: 3 },
    { x: 11, y: 7, fighters: 2 },
  ]);
});

test('the camera leaves a fight only for one twice its size', () => {
  const watched = { x: 10, y: 10, fighters: 10 };
  const other = (fighters) => ({ x: 100, y: 10, fighters });
  expect(fightToWatch([other(19), watched], watched)).toBe(watched);
  expect(fightToWatch([other(20), watched], watched).x).toBe(100);
});
