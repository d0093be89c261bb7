import { expect, test } from 'vitest';
import { CalloutPlacer } from './callouts';
import { boxAround, Crowding, overlap } from './screen-boxes';

const MIDDLE = { x: 200, y: 200 };
const label = (key, more = {}) => ({
  key,
  anchor: MIDDLE,
  width: 70,
  height: 16,
  gap: 10,
  prefers: 'above',
  ...more,
});

function screenWith(players = [], covered = []) {
  const crowding = new Crowding(400, 400);
  for (const box of players) crowding.take(box);
  return { width: 400, height: 400, crowding, covered };
}

test('with room, a label sits just over its place', () => {
  expect(new CalloutPlacer().place([label('a')], screenWith()).get('a')).toEqual({ x: 0, y: -18 });
});

test('labels keep off the fight, the toolbars and each other', () => {
  const [fight, toolbar] = [boxAround(MIDDLE, 90), { x: 0, y: 100, width: 400, height: 50 }];
  const labels = 'abcdefgh'.split('').map((key) => label(key));
  const offsets = new CalloutPlacer().place(labels, screenWith([fight], [toolbar]));
  const boxes = [...offsets.values()].map(({ x, y }) =>
    boxAround({ x: 200 + x, y: 200 + y }, 70, 16),
  );
  expect(boxes).toHaveLength(8);
  for (const box of boxes)
    expect([fight, toolbar, ...boxes].filter((other) => overlap(box, other))).toEqual([box]);
});

test('with no room a label is left out, and a pin is not', () => {
  const full = screenWith([], [boxAround(MIDDLE, 400)]);
  const offsets = new CalloutPlacer().place([label('a'), label('pin', { isNeeded: true })], full);
  expect([...offsets.keys()]).toEqual(['pin']);
});

test('a label that stepped aside for a passer-by does not jump straight back', () => {
  const placer = new CalloutPlacer();
  const aside = placer.place([label('a')], screenWith([boxAround({ x: 200, y: 182 }, 10)]));
  expect(aside.get('a')).not.toEqual({ x: 0, y: -18 });
  expect(placer.place([label('a')], screenWith())).toEqual(aside);
});
