import { expect, test } from 'vitest';
import { cursorAt, follow, pressEnter, usePointer } from './pointer';

/** Plays steps such as "down 1.5", and returns the x of each point of each released drag. */
function play(steps, { grip = 'click', touch = false, ...options } = {}) {
  usePointer.setState({}, true);
  const released = [];
  const release = ({ drag }) => released.push(drag.map(({ exact }) => exact.x));
  const tool = { press: () => grip, release, ...options };
  for (const [phase, x] of steps.split(', ').map((step) => step.split(' '))) {
    const cursor = { ...cursorAt({ x: Number(x), y: 0 }, 10), touch };
    if (phase === 'enter') pressEnter(tool, cursor);
    else follow(tool, phase, cursor);
  }
  return released;
}

test('a drag holds one point for each tile, or every point for a freehand tool', () => {
  const steps = 'down 1, move 1.5, move 3, up 3';
  expect(play(steps)).toEqual([[1, 3]]);
  expect(play(steps, { isFreehand: true })).toEqual([[1, 1.5, 3]]);
});

test('a cancelled drag does nothing', () => {
  expect(play('down 1, move 3, cancel 3, up 3')).toEqual([]);
});

test('Enter is a click, and a span takes one for each end', () => {
  const steps = 'enter 1, hover 2, leave 2, enter 2';
  expect(play(steps)).toEqual([[1], [2]]);
  expect(play(steps, { grip: 'span' })).toEqual([[1, 2]]);
});

test('a finger leaves a cursor only for a tool that inspects', () => {
  play('down 1, up 1', { touch: true });
  expect(usePointer.getState().cursor).toBeUndefined();
  play('down 1, up 1', { touch: true, inspectsTaps: true });
  expect(usePointer.getState().cursor.x).toBe(1);
});
