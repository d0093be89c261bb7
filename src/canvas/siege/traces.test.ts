import { expect, test } from 'vitest';
import { Activity } from '../../engine/siege/sim/state';
import { Traces } from './traces';

/** Each player is [id, x, activity]. */
function players(asOf, ...rows) {
  const column = (at) => rows.map((row) => row[at] ?? 0);
  return {
    asOf,
    x: column(1),
    y: column(3),
    details: { id: column(0), activity: column(2), alliance: column(3) },
  };
}

function tracesOf(...views) {
  const traces = new Traces();
  for (const view of views) traces.follow(view, 1);
  return traces.all.map(({ kind, x }) => `${kind} at ${x}`);
}

const BEFORE = players(1, [1, 10], [2, 20], [3, 90]);

test('a death is marked where the player stood, for a moment', () => {
  expect(tracesOf(BEFORE, players(1.1, [0, 5], [2, 20]))).toEqual(['death at 10', 'death at 90']);
  expect(tracesOf(BEFORE, ...[1.1, 2, 3].map((asOf) => players(asOf, [2, 20])))).toEqual([]);
});

test.each([0.5, 60])('a seek to %s s marks no deaths', (asOf) => {
  expect(tracesOf(BEFORE, players(asOf, [2, 20]))).toEqual([]);
});

test('a leap to a summoning lord is marked, and a warp is not', () => {
  const after = players(1.1, [1, 10], [2, 200], [3, 11]);
  const calling = players(1, [1, 10, Activity.Summoning], [2, 20], [3, 90]);
  expect(tracesOf(calling, after)).toEqual(['summoned at 11']);
  expect(tracesOf(BEFORE, after)).toEqual([]);
});
