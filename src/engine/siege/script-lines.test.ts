import { expect, test } from 'vitest';
import { gameData } from '../../../test/siege';
import { compileMap } from './map/compile';
import { eventTriggersOn, withLineChanged } from './script-lines';

const gather = { when: { second: 0 }, action: 'wait', group: 2, x: 93, y: 100 };
const arrival = { event: 'arrived', group: 2, x: 93, y: 100 };
const strike = { when: arrival, action: 'attack', group: 1, x: 93, y: 114 };

test('a line can wait for the arrival at any marker that another line gives', () => {
  const field = compileMap(gameData, { kind: 'castle' });
  const others = [
    gather,
    { ...gather, when: { second: 60 } },
    { ...gather, action: 'life-stone', x: 1 },
  ];
  const arrivals = eventTriggersOn(field, others).filter(({ event }) => event === 'arrived');
  expect(arrivals).toEqual([arrival]);
});

test('a line that waits for an arrival follows the marker when it is moved', () => {
  const [, followed] = withLineChanged([gather, strike], 0, { ...gather, x: 80 });
  expect(followed.when).toEqual({ ...arrival, x: 80 });
  const [, stayed] = withLineChanged([gather, strike, gather], 0, { ...gather, x: 80 });
  expect(stayed.when).toEqual(arrival);
});
