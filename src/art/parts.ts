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
  type ArtBox,
  type Shape,
} from './shapes';

export const STONE = '#aaa598';
export const TIMBER = '#8a5a32';
export const GOLD = '#e2b15a';
export const IRON = '#3a3f46';
export const EARTH = '#9a8458';
const COURSES = '#00000026';

function roofShadow([x, y, width, height]: ArtBox): Shape {
  const [right, bottom] = [x + width, y + height];
  return shadow(
    polygon(x, bottom, right, y, right + 5, y + 5, right + 5, bottom + 6, x + 5, bottom + 6),
  );
}

/** Four slopes that meet in a ridge along x. */
export function hippedRoof(box: ArtBox, colour: string): Shape[] {
  const [x, y, width, height] = box;
  const [right, bottom, middle] = [x + width, y + height, y + height / 2];
  const hip = Math.min(height / 2, width * 0.34);
  const [west, east] = [x + hip, right - hip];
  const courses = spaced(6, height / 2 - 1, 6).map((down) => {
    const across = (down * hip) / (height / 2);
    return rect(x + across, y + down, width - 2 * across, height - 2 * down);
  });
  const ridges = [
    line(x, y, west, middle, x, bottom),
    line(right, y, east, middle, right, bottom),
    line(west, middle, east, middle),
  ];
  return [
    roofShadow(box),
    fill(rect(...box), colour),
    fill(polygon(x, y, right, y, east, middle, west, middle), shade(colour, 0.22)),
    fill(polygon(right, y, right, bottom, east, middle), shade(colour, -0.16)),
    fill(polygon(x, bottom, right, bottom, east, middle, west, middle), shade(colour, -0.3)),
    stroke(courses, COURSES, 0.8),
    stroke(ridges, shade(colour, 0.38), 1.6),
    stroke(rect(...box), INK, 1.3),
  ];
}

/** Two tiled slopes, with the ridge along x or along y. */
export function gabledRoof(box: ArtBox, colour: string, ridge: 'x' | 'y'): Shape[] {
  const [x, y, width, height] = box;
  const [length, span] = ridge === 'x' ? [width, height] : [height, width];
  const at = (along: number, across: number): number[] =>
    ridge === 'x' ? [x + along, y + across] : [x + across, y + along];
  const course = span / 2 / Math.max(1, Math.round(span / 15));
  const tiles = spaced(0, span - 1, course).flatMap((across, row) => [
    line(...at(0, across), ...at(length, across)),
    ...spaced(row % 2 ? 4 : 8, length - 1, 8).map((along) =>
      line(...at(along, across), ...at(along, across + course)),
    ),
  ]);
  const farSlope = polygon(
    ...at(0, span / 2),
    ...at(length, span / 2),
    ...at(length, span),
    ...at(0, span),
  );
  return [
    roofShadow(box),
    fill(rect(...box), shade(colour, 0.14)),
    fill(farSlope, shade(colour, -0.24)),
    stroke(tiles, COURSES, 0.7),
    stroke(line(...at(0, span / 2), ...at(length, span / 2)), shade(colour, 0.4), 3),
    stroke(rect(...box), INK, 1.3),
  ];
}

/** An eight-sided cone, each face lit by the direction that it faces. */
export function spire(x: number, y: number, radius: number, colour: string): Shape[] {
  const corners = around(x, y, radius, 8, 1 / 16);
  const light = [-0.36, -0.26, -0.04, 0.18, 0.3, 0.2, 0, -0.24];
  return [
    shadow(disc(x + radius * 0.2, y + radius * 0.25, radius)),
    solid(polygon(...corners.flat()), colour, 2.2),
    ...corners.map((corner, face) =>
      fill(polygon(x, y, ...corner, ...corners[(face + 1) % 8]!), shade(colour, light[face]!)),
    ),
    solid(disc(x, y, Math.max(1.8, radius * 0.12)), GOLD, 0.7),
  ];
}

export function chimney(x: number, y: number, size = 11): Shape[] {
  return [
    shadow(rect(x + 3, y + 3, size, size)),
    solid(rect(x, y, size, size), STONE),
    fill(rect(x + size / 4, y + size / 4, size / 2, size / 2), '#2a2624'),
  ];
}

/** Stone steps that lead down from a door, centred on `x`. */
export function steps(x: number, y: number, width: number, height: number): Shape[] {
  const treads = spaced(y + 4, y + height - 1, 4).map((at) =>
    line(x - width / 2, at, x + width / 2, at),
  );
  return [
    solid(rect(x - width / 2, y, width, height), '#d8d0b8', 0.9),
    stroke(treads, '#00000045', 0.8),
  ];
}

export function paving(box: ArtBox, colour: string): Shape[] {
  const [x, y, width, height] = box;
  const joints = [
    ...spaced(x + 10, x + width - 2, 10).map((at) => line(at, y, at, y + height)),
    ...spaced(y + 10, y + height - 2, 10).map((at) => line(x, at, x + width, at)),
  ];
  return [
    fill(rect(...box), colour),
    stroke(joints, '#0000001c', 0.7),
    stroke(rect(...box), '#171a1c99'),
  ];
}

export function crate(x: number, y: number, size: number, colour = '#c0914f'): Shape[] {
  const inner: ArtBox = [x + 2, y + 2, size - 4, size - 4];
  return [
    shadow(rect(x + 2, y + 2, size, size)),
    solid(rect(x, y, size, size), colour),
    stroke(
      [rect(...inner), line(x + 2, y + size - 2, x + size - 2, y + 2)],
      shade(colour, -0.38),
      1.1,
    ),
  ];
}

export function barrel(x: number, y: number, radius: number, top = '#a9763f'): Shape[] {
  return [
    shadow(disc(x + 1.5, y + 2, radius)),
    solid(disc(x, y, radius), shade(TIMBER, -0.2)),
    fill(disc(x, y, radius - 1.8), top),
  ];
}
