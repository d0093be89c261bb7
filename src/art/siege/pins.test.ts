import { expect, test } from 'vitest';
import { headOf, poseClearOf } from './pins';
import { overlap } from './screen-boxes';

test('a pin leans away from a note over its tip, and stays upright beside one', () => {
  const upright = { lean: 0, rise: 32 };
  const note = { x: -60, y: -50, width: 120, height: 34 };
  expect(overlap(headOf(upright), note)).toBe(true);
  expect(overlap(headOf(poseClearOf(upright, [note])), note)).toBe(false);
  expect(poseClearOf(upright, [{ ...note, x: 30 }])).toEqual(upright);
});
