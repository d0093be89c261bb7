import {
  barrel,
  chimney,
  EARTH,
  gabledRoof,
  GOLD,
  hippedRoof,
  paving,
  spire,
  steps,
  STONE,
  TIMBER,
} from './parts';
import {
  around,
  disc,
  fill,
  line,
  polygon,
  rect,
  shade,
  shadow,
  solid,
  spaced,
  stroke,
  type Shape,
} from './shapes';

const HALL_BLUE = '#4273ad';
const STEEL = '#e3e6e8';

/** Gains wings, turrets and gilding with rank. The stars round the crest count the rank. */
export function hall(width: number, height: number, rank: number, crest: string): Shape[] {
  const [x, y] = [width / 2, height / 2 - 4];
  const corners = [
    [19, height - 23],
    [width - 19, height - 23],
    [19, 19],
    [width - 19, 19],
  ] as const;
  const turrets = corners.slice(0, rank >= 4 ? 4 : rank === 3 ? 2 : 0);
  const porch = rank >= 2 ? gabledRoof([x - 21, height - 50, 42, 37], HALL_BLUE, 'y') : [];
  return [
    ...paving([2, 2, width - 4, height - 4], STONE),
    ...steps(x, height - 18, 34, 16),
    ...hippedRoof([10, 10, width - 20, height - 28], HALL_BLUE),
    ...chimney(width * 0.68, 22),
    ...porch,
    ...turrets.flatMap(([left, top]) => spire(left, top, 17, rank >= 5 ? GOLD : '#35598c')),
    shadow(disc(x + 3, y + 4, 24)),
    solid(disc(x, y, 24), '#22344f', 1.2),
    stroke(disc(x, y, 22.4), GOLD, 2),
    { ...stroke(`M${x - 9} ${y - 10}h18v10q0 8 -9 12q-9 -4 -9 -12Z`, GOLD, 1.6), fill: crest },
    ...around(x, y, 17, Math.min(rank, 12), -0.25).map((star) =>
      fill(polygon(...around(...star, 3, 4).flat()), '#ffe9b0'),
    ),
  ];
}

export function barracks(roof: string): Shape[] {
  const target = (x: number, y: number): Shape[] => [
    shadow(disc(x + 2, y + 2, 8)),
    solid(disc(x, y, 8), '#ead9a8'),
    stroke(disc(x, y, 4.8), '#b5443c', 1.8),
    fill(disc(x, y, 1.8), '#b5443c'),
  ];
  const spears = spaced(16, 46, 6);
  const swords = [
    line(53, 54, 75, 30),
    line(75, 54, 53, 30),
    line(53, 46, 61, 54),
    line(75, 46, 67, 54),
  ];
  return [
    fill(rect(4, 60, 120, 64), EARTH),
    stroke(
      [line(52, 123, 5, 123, 5, 70), line(76, 123, 123, 123, 123, 70)],
      shade(TIMBER, -0.3),
      3,
    ),
    ...steps(64, 80, 22, 9),
    ...hippedRoof([4, 4, 120, 76], roof),
    solid(rect(12, 104, 34, 4), TIMBER, 0.8),
    stroke(
      spears.map((x) => line(x + 1, 117, x + 1, 96)),
      '#4a3320',
      1.5,
    ),
    fill(
      spears.map((x) => polygon(x - 1.4, 97, x + 1, 90, x + 3.4, 97)),
      STEEL,
    ),
    ...target(88, 105),
    ...target(109, 105),
    solid(disc(64, 42, 19), shade(roof, -0.55), 1.2),
    stroke(disc(64, 42, 17.6), GOLD, 1.4),
    stroke(swords, STEEL, 2.8),
  ];
}

export function forge(): Shape[] {
  return [
    ...paving([3, 40, 90, 53], '#6f6a62'),
    ...gabledRoof([4, 4, 88, 50], '#646b78', 'x'),
    ...chimney(62, 12, 19),
    fill(disc(71.5, 21.5, 3.6), '#ff9a3d'),
    fill(disc(23, 75, 19), '#ff8a3033'),
    solid(rect(9, 62, 28, 25), '#4b4540'),
    fill(disc(23, 74.5, 9.5), '#d9482b'),
    fill(disc(23, 74.5, 6.6), '#ff9a3d'),
    fill(disc(23, 74.5, 3.4), '#ffe9a0'),
    solid('M43 68h26v6l-6 2v5l4 4h-17l4 -4v-5q-8 -1 -11 -8Z', '#c3c9d1'),
    ...barrel(81, 78, 7.5, '#4f9cc4'),
  ];
}

export function shrine(dome: string): Shape[] {
  const platform = (offset: number): string =>
    polygon(...around(48 + offset, 48 + offset, 48, 8, 1 / 16).flat());
  const pillars = around(48, 48, 37, 8, 1 / 16);
  return [
    shadow(platform(3)),
    solid(platform(0), '#dcd8c6', 1.2),
    stroke(disc(48, 48, 31), '#b9b39c', 2),
    shadow(pillars.map(([x, y]) => disc(x + 2, y + 2, 4.4))),
    solid(
      pillars.map(([x, y]) => disc(x, y, 4.4)),
      '#f7f4e8',
      0.9,
    ),
    ...spire(48, 48, 27, dome),
    solid(polygon(48, 36, 51, 45, 60, 48, 51, 51, 48, 60, 45, 51, 36, 48, 45, 45), '#ffe09a', 0.8),
  ];
}

export function marketStall(): Shape[] {
  const stripes = spaced(4, 60, 8).map((x) => `M${x} 5h8v35a4 4 0 0 1 -8 0Z`);
  const goods = ['#e8843a', '#8fce68', '#d9483b', '#f1d15c'];
  return [
    shadow(rect(8, 9, 56, 40)),
    shadow(rect(9, 44, 52, 18)),
    solid(rect(6, 40, 52, 19), TIMBER),
    ...goods.flatMap((colour, bin) => {
      const fruit = around(13.5 + bin * 12.4, 52, 2.6, 3, 0.25).map((at) => disc(...at, 2.5));
      return solid(fruit, colour, 0.5);
    }),
    solid(stripes, '#f3ead2', 1.2),
    fill(
      stripes.filter((_, index) => index % 2 === 0),
      '#cc4a40',
    ),
    fill(rect(4, 5, 56, 12), '#ffffff30'),
    fill(rect(4, 33, 56, 7), '#0000001f'),
  ];
}

/** The door is under the gable, or in the long side. */
export function house(door: 'gable' | 'side'): Shape[] {
  const flowers = (left: number): Shape[] => [
    solid(rect(left, 83, 22, 8), '#3d6132', 0.7),
    fill(
      spaced(left + 4, left + 21, 4.7).map((x, index) => disc(x, 86 + (index % 2) * 2, 1.5)),
      door === 'gable' ? '#ffe08a' : '#f6a5c0',
    ),
  ];
  const front = [...steps(48, 78, 18, 14), ...flowers(10), ...flowers(64)];
  if (door === 'gable') {
    return [...front, ...gabledRoof([8, 4, 80, 76], '#b9573f', 'y'), ...chimney(62, 16)];
  }
  return [
    ...front,
    ...gabledRoof([4, 8, 88, 70], '#c48a45', 'x'),
    ...gabledRoof([36, 58, 24, 25], '#c48a45', 'y'),
    ...chimney(16, 18),
  ];
}
