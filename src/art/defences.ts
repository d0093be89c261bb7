import { GOLD, IRON, STONE, TIMBER } from './parts';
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
  spaced,
  stroke,
  UNIT,
  type ArtBox,
  type Shape,
} from './shapes';

/** Which sides of a wall carry on into another wall or a gate. */
export interface Joins {
  north: boolean;
  east: boolean;
  south: boolean;
  west: boolean;
}

const PARAPET = 7;

/** A walkway, with battlements on each side that joins nothing. */
export function wall({ north, east, south, west }: Joins, stone: string): Shape[] {
  const far = UNIT - PARAPET;
  const merlons = [3, 19];
  const sides: [
    isJoined: boolean,
    edge: string,
    parapet: ArtBox,
    merlon: (at: number) => ArtBox,
  ][] = [
    [north, line(0, 0, UNIT, 0), [0, 0, UNIT, PARAPET], (at) => [at, 0, 10, PARAPET]],
    [south, line(0, UNIT, UNIT, UNIT), [0, far, UNIT, PARAPET], (at) => [at, far, 10, PARAPET]],
    [west, line(0, 0, 0, UNIT), [0, 0, PARAPET, UNIT], (at) => [0, at, PARAPET, 10]],
    [east, line(UNIT, 0, UNIT, UNIT), [far, 0, PARAPET, UNIT], (at) => [far, at, PARAPET, 10]],
  ];
  const open = sides.filter(([isJoined]) => !isJoined);
  // Reaching a little into the next wall hides the seam between two pictures.
  const [left, top] = [west ? -1 : 0, north ? -1 : 0];
  return [
    shadow([
      east ? '' : rect(UNIT, north ? 0 : 4, 5, north ? UNIT : 28),
      south ? '' : rect(west ? 0 : 4, UNIT, west ? UNIT : 28, 6),
    ]),
    fill(
      rect(left, top, UNIT - left + Number(east), UNIT - top + Number(south)),
      shade(stone, -0.1),
    ),
    stroke(
      [rect(0, 0, UNIT, UNIT), line(0, 16, UNIT, 16), line(16, 0, 16, 16), line(8, 16, 8, UNIT)],
      '#00000022',
      0.8,
    ),
    fill(
      open.map(([, , parapet]) => rect(...parapet)),
      shade(stone, -0.38),
    ),
    fill(
      open.flatMap(([, , , merlon]) => merlons.map((at) => rect(...merlon(at)))),
      shade(stone, 0.36),
    ),
    stroke(
      open.map(([, edge]) => edge),
      INK,
      1.2,
    ),
  ];
}

/** Timber doors between two piers, along the longer side of the footprint. */
export function gate(width: number, height: number): Shape[] {
  const [length, span] = [Math.max(width, height), Math.min(width, height)];
  const block = (along: number, across: number, long: number, wide: number): string =>
    width >= height ? rect(along, across, long, wide) : rect(across, along, wide, long);
  const pier = Math.min(16, length / 5);
  const piers = (inset: number): string[] =>
    [0, length - pier].map((at) =>
      block(at + inset, inset - 2, pier - 2 * inset, span + 4 - 2 * inset),
    );
  const leaf = length / 2 - pier;
  return [
    fill(block(0, 0, length, span), '#8c7a55'),
    shadow(block(4, 10, length, span - 10)),
    solid(
      [block(pier, 6, leaf, span - 12), block(length / 2, 6, leaf, span - 12)],
      shade(TIMBER, 0.1),
      1.2,
    ),
    fill(
      spaced(pier + 5, length - pier - 2, 5.35).map((at) => block(at, 6, 0.8, span - 12)),
      '#00000040',
    ),
    fill([block(pier, 9, 2 * leaf, 2.2), block(pier, span - 11.2, 2 * leaf, 2.2)], IRON),
    solid(block(length / 2 - 6, span / 2 - 2, 12, 4), GOLD, 0.7),
    solid(piers(0), shade(STONE, 0.4), 1.2),
    fill(piers(4), shade(STONE, -0.12)),
  ];
}

export function tower(floor: string): Shape[] {
  const [outer, inner] = [around(32, 32, 29, 40), around(32, 32, 21, 40)];
  const merlons = spaced(0, 40, 4).map((at) =>
    polygon(...outer[at]!, ...outer[at + 1]!, ...outer[at + 2]!, ...inner[at + 2]!, ...inner[at]!),
  );
  const planks = spaced(-14, 15, 7).map((offset) => {
    const half = Math.sqrt(20 * 20 - offset * offset);
    return line(32 - half, 32 + offset, 32 + half, 32 + offset);
  });
  return [
    shadow(disc(37, 38, 29)),
    solid(disc(32, 32, 29.5), shade(STONE, -0.3), 1.3),
    fill(merlons, shade(STONE, 0.45)),
    solid(disc(32, 32, 20.5), floor),
    stroke(planks, '#00000038', 0.9),
    stroke(line(19, 31, 32, 39, 45, 31), '#f3ead2', 0.9),
    stroke('M19 31q13 -15 26 0', '#2e2118', 3),
    solid(rect(30, 22, 4, 22), '#c9a56a', 0.7),
    solid(polygon(28, 23, 32, 15, 36, 23), '#e3e6e8', 0.7),
  ];
}
