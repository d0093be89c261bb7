import { expect, test } from 'vitest';
import { WheelReader } from './wheel';

/** Each event is its time in ms, then how far it goes across and down. */
function play(events, rest = {}) {
  const reader = new WheelReader();
  return events
    .map(([timeStamp, deltaX, deltaY]) => ({ timeStamp, deltaX, deltaY, deltaMode: 0, ...rest }))
    .map((event) => (reader.pans(event) ? 'pan' : 'zoom'))
    .join(' ');
}

test('a sideways swipe pans, also where it turns straight down', () => {
  expect(
    play([
      [0, 30, 8],
      [16, 0, 120],
    ]),
  ).toBe('pan pan');
});

test('a swipe straight down pans, and a wheel after it zooms', () => {
  expect(
    play([
      [0, 0, 1],
      [16, 0, 100],
      [900, 0, 100],
      [950, 0, 2],
    ]),
  ).toBe('pan pan zoom zoom');
});

test('a pinch zooms, and so does a wheel that counts in lines', () => {
  expect(play([[0, 1, 1]], { ctrlKey: true })).toBe('zoom');
  expect(play([[0, 0, 3]], { deltaMode: 1 })).toBe('zoom');
});
