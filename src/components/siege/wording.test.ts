import { expect, it } from 'vitest';
import { readClock, structureState } from './wording';

it.each([
  ['6:30', 390],
  [' 6 : 05 ', 365],
  ['90:00', 5400],
  ['1:06:30', 3990],
  ['7', 420],
  ['6:75', undefined],
  ['6.5', undefined],
  ['-1:00', undefined],
  ['', undefined],
])('reads the time "%s"', (text, seconds) => expect(readClock(text)).toBe(seconds));

it.each([
  [{ standing: true, health: 1_900_000 }, '1.90M'],
  [{ standing: true, health: 589_400 }, '589k'],
  [{ standing: false, health: 0, fellAt: 348 }, 'fell 5:48'],
  [{ standing: false }, 'fallen'],
  [{ standing: true }, 'standing'],
  [{ standing: true, health: 589_400, open: true }, 'open · 589k'],
  [{ open: false }, 'closed'],
  [{}, 'unknown'],
])('says no more of a structure than the view tells: %o', (state, words) =>
  expect(structureState('gate', state)).toBe(words),
);
