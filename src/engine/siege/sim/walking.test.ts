import { expect, test } from 'vitest';
import { drill, gameData } from '../../../../test/siege';

test('players walk round walls to their marker', () => {
  const map = `
    a.#...#.1
    ..#.#.#..
    ....#...d`;
  const siege = drill(map, [[], [{ size: 1, wait: '1' }]]);
  expect(siege.furthestFrom('1', 1)).toBe(8);
  expect(siege.run(20).furthestFrom('1', 1)).toBeLessThanOrEqual(1);
});

test('cavalry arrives before infantry', () => {
  const groups = ['cavalry', 'infantry'].map((troop) => ({ size: 1, class: troop, wait: '1' }));
  const siege = drill('a........................1d', [[], groups]).run(8);
  expect(siege.furthestFrom('1', 1, 1)).toBeLessThan(siege.furthestFrom('1', 1, 2) - 4);
});

test.each([
  ['knight', 'straight', 250],
  ['wizard', 'straight', 266.7],
  ['wizard', 'diagonally', 266.7 * Math.SQRT2],
])("a %s keeps the game's pace %s", (id, way, stepMs) => {
  const rows = Array.from({ length: 103 }, (_, row) =>
    way === 'straight' ? '.' : `${'#'.repeat(row)}.${'#'.repeat(102 - row)}`,
  );
  const ends = { 0: 'a', 101: '1', 102: 'd' };
  const map = rows.map((row, index) => row.replace('.', ends[index] ?? '.')).join('\n');
  const siege = drill(map, [[], [{ size: 1, class: id, wait: '1' }]]);
  const secondAt = (left) => {
    while (siege.furthestFrom('1', 1) > left) siege.run(0.1);
    return { left: siege.furthestFrom('1', 1), second: siege.view().second };
  };
  const [from, to] = [secondAt(90), secondAt(20)];
  expect((1000 * (to.second - from.second)) / (from.left - to.left) / stepMs).toBeCloseTo(1, 1.4);
});

test('a route takes the warp to an island', () => {
  const map = `
    a....>#<<....
    .....##<<..1d`;
  expect(
    drill(map, [[], [{ size: 5, wait: '1' }]])
      .run(30)
      .players(1)
      .map(({ x }) => x > 16),
  ).toEqual(Array(5).fill(true));
});

test('a marker in a wall gathers the group beside it, and one out of reach moves nobody', () => {
  const map = `a........##1#d`;
  const siege = drill(map, [
    [],
    [
      { size: 1, wait: '1' },
      { size: 1, wait: 'a' },
    ],
  ]);
  siege.give(1, { action: 'wait', group: 2, x: 19, y: 10 }).run(20);
  expect(siege.players(1, 1)[0].x).toBe(10);
  expect(siege.players(1, 2)[0].x).toBeGreaterThanOrEqual(17);
});

const NECK = `
  aaaaaa......#......dddddd
  aaaaaa......#......dddddd
  aaaaaa.1.........2.dddddd
  aaaaaa......#......dddddd
  aaaaaa......#......dddddd`;

test('a tile holds few players, so a gap is a choke point', () => {
  const siege = drill(NECK, [[], [{ size: 60, wait: 'd' }]]);
  const through = () => siege.players(1).filter(({ x }) => x > 22).length;
  for (let second = 0; second < 90; second++) {
    const before = through();
    const heads = new Map();
    for (const { x, y } of siege.run(1).players(1))
      heads.set(`${x},${y}`, (heads.get(`${x},${y}`) ?? 0) + 1);
    expect(Math.max(...heads.values())).toBeLessThanOrEqual(gameData.model.tileCapacity);
    expect(through() - before).toBeLessThan(10);
  }
  expect(through()).toBe(60);
});

test.each([
  [
    'friends',
    [
      [],
      [
        { size: 50, from: '1', wait: 'd' },
        { size: 50, from: '2', wait: 'a' },
      ],
    ],
    [1, 1],
    [1, 2],
  ],
  [
    'enemies who both wait',
    [[{ size: 50, from: '2', wait: 'a' }], [{ size: 50, from: '1', wait: 'd' }]],
    [1, 1],
    [0, 1],
  ],
])(
  'two crowds of %s flow through each other in a gap of one tile',
  (_, forces, eastbound, westbound) => {
    const siege = drill(NECK, forces).run(400);
    expect(siege.players(...eastbound).filter(({ x }) => x > 22)).toHaveLength(50);
    expect(siege.players(...westbound).filter(({ x }) => x < 22)).toHaveLength(50);
  },
);

test('a crowd at rest in a gap lets others by', () => {
  const siege = drill(NECK, [
    [],
    [
      { size: 40, from: '2', wait: '2' },
      { size: 10, wait: 'd' },
    ],
  ]);
  siege.give(1, { action: 'wait', group: 1, x: 22, y: 12 }).run(120);
  expect(siege.furthestFrom('d', 1, 2)).toBeLessThanOrEqual(4);
});
