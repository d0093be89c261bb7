import { expect, test } from 'vitest';
import { NEVER } from '../time';
import { createState } from './columns';
import { NONE } from './state';
import { setTimer, takeTimer, WHEEL_TICKS } from './wheel';

/** Each timer that goes off in three turns of the wheel, as [tick, timer]. */
function firings(...settings) {
  const state = createState({ players: 0, structures: 0, spots: 0 });
  for (const [tick, timer] of settings) setTimer(state, timer, tick);
  const fired = [];
  for (let tick = 0; tick < 3 * WHEEL_TICKS; tick++) {
    for (let timer = takeTimer(state, tick); timer !== NONE; timer = takeTimer(state, tick))
      fired.push([tick, timer]);
  }
  return fired;
}

test('timers that share a slot each go off once, on their own turn of the wheel', () => {
  const [soon, alsoSoon, late] = [
    [5, 1],
    [5, 31],
    [5 + 2 * WHEEL_TICKS, 0],
  ];
  expect(firings(late, alsoSoon, soon)).toEqual([soon, alsoSoon, late]);
});

test('setting a timer again moves it, and NEVER stops it', () => {
  expect(firings([5, 0], [9, 0], [7, 1], [NEVER, 1])).toEqual([[9, 0]]);
});
