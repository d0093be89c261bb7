import { expect, test } from 'vitest';
import { tilesOf } from '../../engine/city/tiles';
import { highlight, MARK, rectPath } from './marks';

test('a tint covers each tile once, and stops at a gap', () => {
  const [block, below] = [
    { x: -1, z: -2, width: 1, depth: 3 },
    { x: -1, z: 2, width: 1, depth: 1 },
  ];
  const beside = { x: 0, z: 3, width: 1, depth: 2 };
  const [tint] = highlight([beside, below, block, block].flatMap(tilesOf), MARK.refused);
  expect(tint.d).toBe([block, below, beside].map(rectPath).join(''));
});
