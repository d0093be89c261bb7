import { expect, test } from 'vitest';
import { gameData } from '../../../test/siege';
import { compileMap } from './map/compile';
import { eventTriggersOn } from './script-lines';

const gather = { when: { second: 0 }, action: 'wait', group: 2, x: 93, y: 100 };
const arrival = { event: 'arrived', group: 2, x: 93, y: 100 };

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
