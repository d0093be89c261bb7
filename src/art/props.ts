import { barrel, crate, GOLD, IRON, STONE, TIMBER } from './parts';
import {
  around,
  disc,
  fill,
  INK,
  line,
  polygon,
  rect,
  shade,
  shadow,
  solid,
  stroke,
  type Shape,
} from './shapes';

export function well(): Shape[] {
  const joints = around(32, 32, 25, 12).map((outer, index) =>
    line(...outer, ...around(32, 32, 16, 12)[index]!),
  );
  return [
    shadow(disc(35, 36, 25)),
    solid(disc(32, 32, 25), '#b9b4a6', 1.3),
    stroke(joints, '#00000050'),
    solid(disc(32, 32, 16), '#27618a'),
    fill(disc(33.5, 34, 13), '#4aa0cf'),
    stroke('M25 40a10 10 0 0 0 15 1', '#bfe6fa', 1.3),
    solid(rect(5, 27, 54, 5), TIMBER),
    solid([rect(3, 23, 7, 13), rect(54, 23, 7, 13)], shade(TIMBER, -0.25)),
    solid(rect(27, 25.5, 10, 8), '#d9c493', 0.8),
  ];
}

export function crates(): Shape[] {
  return [...crate(2, 14, 15), ...crate(12, 2, 13, '#d3a660'), ...barrel(24, 23, 6)];
}

export function bannerPole(crest: string): Shape[] {
  const flag = (offset: number): string =>
    `M${8 + offset} ${3 + offset}q6 -2 11 0t11 0l-5 7l5 7q-6 2 -11 0t-11 0Z`;
  return [
    shadow(flag(3)),
    solid(disc(7, 26, 4.4), STONE, 0.8),
    solid(flag(0), shade(crest, 0.25)),
    fill(polygon(...around(16, 10, 3.6, 4).flat()), '#fffbea'),
    solid(rect(5.7, 3, 2.6, 23), TIMBER, 0.7),
    solid(disc(7, 3, 2.2), GOLD, 0.6),
  ];
}

export function lamp(): Shape[] {
  return [
    ...[21, 16, 11.5].map((radius) => fill(disc(16, 16, radius), '#ffd97a26')),
    solid(polygon(...around(16, 16, 8, 6).flat()), '#ffe39a', 1.6),
    stroke(
      around(16, 16, 8, 6).map((corner) => line(16, 16, ...corner)),
      '#a9772c',
      0.9,
    ),
    { ...stroke(disc(16, 16, 2.3), INK, 0.5), fill: IRON },
  ];
}

/** A stone that grows a plinth, rays and a jewel as the city rises. */
export function cornerstone(rank: number): Shape[] {
  const diamond = (radius: number): string => polygon(...around(16, 16, radius, 4).flat());
  const plinth = rank >= 2 ? polygon(...around(16, 16, 16, 8, 1 / 16).flat()) : disc(16, 16, 12);
  const size = 8 + Math.min(rank, 5);
  return [
    fill(disc(16, 16, 17 + Math.min(rank, 6)), '#ffd97a30'),
    solid(plinth, rank >= 4 ? '#efe9d6' : STONE),
    ...(rank >= 3 ? [solid(rect(7, 7, 18, 18), shade(GOLD, -0.3), 0.8)] : []),
    solid(diamond(size), GOLD),
    fill(polygon(16 - size + 1, 16, 16, 17 - size, 16, 16), '#ffeab3'),
    fill(polygon(16 + size - 1, 16, 16, 15 + size, 16, 16), shade(GOLD, -0.3)),
    ...(rank >= 5 ? [solid(disc(16, 16, 4.5), '#7fe0f0', 0.8)] : []),
  ];
}

/** For a building that the game data does not have. */
export function mystery(): Shape[] {
  return [
    solid(rect(2, 2, 28, 28), '#5b4a68'),
    stroke('M11 12.5a5 5 0 1 1 7.5 4.3q-2.5 1.4 -2.5 3.7', '#f3ead2', 2.8),
    fill(disc(16, 25, 1.8), '#f3ead2'),
  ];
}

export function tree(colour: string): Shape[] {
  const crown = (offset: number, radius: number): string[] =>
    around(16 + offset, 16 + offset, radius, 7).map((at) => disc(...at, radius * 0.75));
  return [
    fill(crown(2.5, 8.5), '#00000030'),
    fill([...crown(0, 8.5), disc(16, 16, 8)], colour),
    fill([...crown(-2, 5), disc(14, 14, 5)], shade(colour, 0.045)),
  ];
}
