import { wound } from './wounds';
import { expect, test } from 'vitest';
import { drill, DUMMY, dummies } from '../../../../../test/siege';

const FIELD = `
  aa....................1..........2..#d
  aa..................................##`;
const withStone = (defenders = [], settings = {}) => {
  const siege = drill(FIELD, [defenders, [{ ...dummies(), wait: '1' }]], {
    builds: [DUMMY],
    ...settings,
  });
  siege.give(1, { action: 'life-stone', group: 1, ...siege.at('1') }).runUntil('life-stone-placed');
  return siege;
};

test('after a minute, a stone gives 1 % of health a second to those beside it', () => {
  const siege = withStone();
  siege.battle.state.health[0] = 1000;
  expect(siege.run(59).players(1)).toMatchObject([{ health: 1000 }]);
  const [{ health }] = siege.run(3).players(1);
  expect(siege.run(10).players(1)).toMatchObject([{ health: health + 100_000 }]);
});

test('an alliance has one at a time', () => {
  const siege = withStone();
  siege.give(1, { action: 'life-stone', group: 1, ...siege.at('2') }).run(20);
  expect(siege.view().lifeStones).toMatchObject([
    { x: expect.closeTo(siege.at('2').x, -1), ready: false },
  ]);
});

test('another side breaks it', () => {
  const siege = withStone([{ size: 5, class: 'elf', from: '2', wait: '2' }]);
  siege.give(1, { action: 'wait', group: 1, ...siege.at('a') }).run(20);
  siege.give(0, { action: 'attack', group: 1, ...siege.at('1') });
  expect(siege.runUntil('life-stone-broken', 120)).toMatchObject({ alliance: 1 });
  expect(siege.view().lifeStones).toEqual([]);
});

test.each([
  ['openmu', 'a'],
  ['classic', '1'],
])('on a %s server an attacker respawns at %s', (server, place) => {
  const siege = withStone([], { server }).run(61);
  wound(siege.battle, 0, siege.battle.fighters[0], 1e8);
  while (siege.players(1).length === 0) siege.run(0.1);
  expect(siege.furthestFrom(place, 1)).toBeLessThanOrEqual(5);
});
