import { expect, test } from 'vitest';
import { GestureReader } from './gestures';

/** Plays events such as "down 1 25": kind, pointer, and x in pixels at ten to a tile. */
function play(events, { dragPans = false, ...pointer } = {}) {
  const seen = [];
  const reader = new GestureReader(
    ({ clientX }) => ({ x: clientX / 10, y: 0 }),
    ({ phase, at }) => seen.push(`${phase} ${Math.floor(at.x)}`),
  );
  reader.dragPans = dragPans;
  for (const [kind, id, x] of events.split(', ').map((event) => event.split(' '))) {
    const place = { pointerId: Number(id), clientX: Number(x), clientY: 0 };
    reader.read({ type: `pointer${kind}`, pointerType: 'touch', button: 0, ...place, ...pointer });
  }
  return seen.join(', ');
}

test('one finger acts', () => {
  expect(play('down 1 5, move 1 35, up 1 35')).toBe('down 0, move 3, up 3');
});

test('a tap that wobbles over an edge stays on its tile', () => {
  expect(play('down 1 9, move 1 13, up 1 13')).toBe('down 0, up 0');
});

test('a second finger calls the gesture off, until both are lifted', () => {
  const pinch = 'down 1 5, down 2 50, move 1 30, up 2 50, move 1 60, up 1 60';
  expect(play(`${pinch}, down 3 70, up 3 70`)).toBe('down 0, cancel 0, down 7, up 7');
});

test('the right button only pans', () => {
  const mouse = { pointerType: 'mouse', button: 2 };
  expect(play('down 1 5, move 1 35, up 1 35, move 1 45', mouse)).toBe('hover 4');
});

test('where dragging pans, only taps act', () => {
  const events = 'down 1 5, move 1 35, up 1 35, down 2 45, up 2 45';
  expect(play(events, { dragPans: true })).toBe('down 0, cancel 3, down 4, up 4');
});
