import { expect, test } from 'vitest';
import { nearestTo, spansTarget, sweep } from './sweep';

const exactly = (mean) => ({ mean, low: mean, high: mean });

async function solve(curve, target, changes = {}) {
  const goal = { target, present: 90, halvings: 60 };
  const measure = async (value) => (curve(value) === undefined ? 'no' : exactly(curve(value)));
  const setup = { from: 0, to: 100, steps: 3, snap: Math.round, measure, goal };
  const points = await sweep({ ...setup, ...changes });
  return { points, value: spansTarget(points, target) ? nearestTo(points, goal).value : undefined };
}

test('a target is closed in on, on a rising or a falling curve', async () => {
  const rising = await solve((value) => value * value, 37 * 37);
  expect([rising.value, rising.points.length < 10]).toEqual([37, true]);
  expect((await solve((value) => 500 - 3 * value, 500 - 3 * 71)).value).toBe(71);
});

test('between two whole values, the nearer is taken', async () => {
  expect((await solve((value) => 10 * value, 127)).value).toBe(13);
});

test('of two answers, the one nearer to the present value is taken', async () => {
  expect((await solve((value) => Math.abs(value - 50), 20)).value).toBe(70);
});

test('a range without an answer costs only its steps, each value once', async () => {
  const { value, points } = await solve(Number, 7, { from: 2, to: 0, steps: 9 });
  expect([value, points.map((point) => point.value)]).toEqual([undefined, [0, 1, 2]]);
});

test('refused values are kept, and an answer just short of them is found', async () => {
  const { value, points } = await solve((each) => (each > 80 ? undefined : each), 79);
  expect([value, points.at(-1)]).toEqual([79, { value: 100, refusal: 'no' }]);
});
