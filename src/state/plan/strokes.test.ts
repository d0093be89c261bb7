import fc from 'fast-check';
import { expect, test } from 'vitest';
import { squaredDistance } from '../../engine/city/tiles';
import { staircase, wallTiles } from './strokes';

const coordinate = fc.integer({ min: -20, max: 20 });
const tile = fc.record({ x: coordinate, z: coordinate });

test('a staircase joins its ends with no diagonal gap', () => {
  fc.assert(
    fc.property(tile, tile, (from, to) => {
      const tiles = staircase(from, to);
      expect(squaredDistance(tiles.at(-1), to)).toBe(0);
      expect(tiles.slice(1).map((next, index) => squaredDistance(next, tiles[index]))).toEqual(
        Array(Math.abs(to.x - from.x) + Math.abs(to.z - from.z)).fill(1),
      );
    }),
  );
});

test('a line that is nearly straight is made straight', () => {
  const tiles = wallTiles('line', { x: 1, z: 2 }, { x: 9, z: 3 });
  expect(tiles.map(({ z }) => z)).toEqual(Array(9).fill(2));
});

test('a rectangle is hollow, from whichever corner it is drawn', () => {
  const tiles = wallTiles('rectangle', { x: 4, z: 3 }, { x: 1, z: 1 });
  expect(tiles).toHaveLength(10);
  expect(tiles).not.toContainEqual({ x: 2, z: 2 });
});
