import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameData } from '../../../test/siege';
import { compileMap } from './map/compile';
import { tileAt } from './map/tiles';
import { blockingGate } from './teleport';
import { teleportReach, wallJumpSpots } from './teleport-reach';

const field = compileMap(gameData, { kind: 'castle' });
const gates = field.structures.filter(({ kind }) => kind === 'gate');
const ask = (skill = 'teleport', open = []) => ({
  rules: gameData,
  field,
  skill,
  barring: gates.filter(({ id }) => !open.includes(id)),
});
const blocker = ([x, y], [toX, toY]) => blockingGate(gates, tileAt(x, y), tileAt(toX, toY))?.id;

test.each([
  ['through the middle', [67, 112], [67, 117], 4],
  ['beside it', [70, 112], [70, 116], undefined],
  ['over its left end, which lies in the wall', [64, 112], [64, 117], 4],
  ['past its left end', [63, 112], [63, 117], undefined],
  ['touching only a corner', [69, 113], [71, 115], 4],
  ['a tile clear of that corner', [70, 113], [72, 115], undefined],
  ['ending short of it', [67, 108], [67, 113], undefined],
])('a line %s', (_, from, to, gate) => {
  expect([blocker(from, to), blocker(to, from)]).toEqual([gate, gate]);
});

test('the exact test agrees with walking the line in very small steps', () => {
  const point = fc.tuple(fc.integer({ min: 60, max: 73 }), fc.integer({ min: 110, max: 119 }));
  fc.assert(
    fc.property(point, point, ([x, y], [toX, toY]) => {
      // Every crossing of a tile edge falls on one of these steps.
      const steps = 2 * Math.max(Math.abs(toX - x), 1) * Math.max(Math.abs(toY - y), 1);
      const touches = Array.from({ length: steps + 1 }).some((_, step) => {
        const [px, py] = [x * steps + (toX - x) * step, y * steps + (toY - y) * step];
        return (
          px >= 63.5 * steps && px <= 69.5 * steps && py >= 113.5 * steps && py <= 115.5 * steps
        );
      });
      expect(blocker([x, y], [toX, toY])).toBe(touches ? 4 : undefined);
    }),
    { numRuns: 3000 },
  );
});

test('Teleport reaches a square of 6 and Teleport Ally one of 7, less the own tile', () => {
  const from = { x: 93, y: 52 };
  expect(teleportReach(ask(), from).allowed).toHaveLength(13 * 13 - 1);
  expect(teleportReach(ask('ally'), from).allowed).toHaveLength(15 * 15 - 1);
});

test('opening the gate allows what it blocked', () => {
  const from = { x: 67, y: 112 };
  const [closed, open] = [teleportReach(ask(), from), teleportReach(ask('teleport', [4]), from)];
  expect(closed.blocked).toContainEqual({ x: 67, y: 117, gate: 4 });
  expect(open.blocked).toEqual([]);
  expect(open.allowed).toHaveLength(closed.allowed.length + closed.blocked.length);
});

test('the jump spots lie along the three walls, and follow the gates', () => {
  const spots = wallJumpSpots(ask());
  expect(spots).toContainEqual({ x: 80, y: 111 });
  expect(spots).not.toContainEqual({ x: 80, y: 110 });
  expect(spots.every(({ y }) => [114, 161, 204].some((wall) => Math.abs(y - wall) <= 6))).toBe(
    true,
  );
  expect(wallJumpSpots(ask('teleport', [4])).length).toBeGreaterThan(spots.length);
});

test('where gates do not block, a closed one is jumped but not landed on', () => {
  const question = { ...ask(), gatesBlockTeleports: false };
  const { allowed, blocked } = teleportReach(question, { x: 93, y: 111 });
  expect(blocked).toEqual([]);
  expect(allowed).toContainEqual({ x: 93, y: 117 });
  expect(allowed).not.toContainEqual({ x: 93, y: 114 });
  expect(wallJumpSpots(question).length).toBeGreaterThan(wallJumpSpots(ask()).length);
});
