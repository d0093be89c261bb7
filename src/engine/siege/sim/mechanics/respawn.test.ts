import { expect, test } from 'vitest';
import { drill } from '../../../../../test/siege';

test("the dead return after three seconds, whole, in their side's area", () => {
  const siege = drill('aa..........1.2....................dd', [
    [{ size: 1, from: '2', wait: '2', strength: 1 }],
    [{ size: 3, from: '1', attack: '2' }],
  ]);
  while (siege.losses(0) === 0) siege.run(0.1);
  expect(siege.run(2.9).players(0)).toEqual([]);
  expect(siege.run(0.1).players(0)).toMatchObject([{ wounds: 0 }]);
  expect(siege.furthestFrom('d', 0)).toBeLessThanOrEqual(5);
});

test('more defenders than their area has room for all start alive, round it', () => {
  const map = Array.from({ length: 9 }, (_, row) =>
    row ? '.#............' : 'a#dd..........',
  ).join('\n');
  const siege = drill(map, [[{ size: 135, wait: 'd' }], []]);
  expect(siege.players(0).filter(({ x }) => x > 11)).toHaveLength(135);
});
