import { expect, test } from 'vitest';
import { isSame } from './same';

test.each([
  [{ x: 1, y: [2, { z: 3 }] }, { y: [2, { z: 3 }], x: 1 }, true],
  [{ x: 1, y: undefined }, { x: 1 }, true],
  [{ x: undefined }, { y: 1 }, false],
  [{ x: null }, {}, false],
  [[1, 2], [2, 1], false],
  [[], {}, false],
  [JSON.parse('{"__proto__": {}}'), {}, false],
])('%j beside %j is the same: %s', (a, b, expected) => {
  expect([isSame(a, b), isSame(b, a)]).toEqual([expected, expected]);
});
