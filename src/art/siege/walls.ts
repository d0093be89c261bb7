import { Surface, type Battlefield } from '../../engine/siege/map/battlefield';
import { boundsOf, isOnMap, pointOf, tileAt, type Tile } from '../../engine/siege/map/tiles';
import { fill, line, noise, rect, shade, shadow, solid, stroke, UNIT, type Shape } from '../shapes';
import { sizeOfRect } from './space';

export const MASONRY = '#9b968a';
const FACE = 13;
const MERLON = 12;

/** Walls keep their exact tiles, since a teleport's range is counted across them. */
export function wallShapes({ surface }: Battlefield, tiles: Tile[], isFine: boolean): Shape[] {
  const isOpen = (x: number, y: number): boolean =>
    !isOnMap(x, y) || surface[tileAt(x, y)] !== Surface.Wall;
  const [tops, shadows, faces, edges, merlons, joints, stains] = Array.from(
    { length: 7 },
    (): string[] => [],
  ) as [string[], string[], string[], string[], string[], string[], string[]];

  for (const { x, y } of tiles.filter((tile) => surface[tile] === Surface.Wall).map(pointOf)) {
    const [left, top, right, bottom] = [x * UNIT, -(y + 1) * UNIT, (x + 1) * UNIT, -y * UNIT];
    const [north, south] = [isOpen(x, y + 1), isOpen(x, y - 1)];
    const [west, east] = [isOpen(x - 1, y), isOpen(x + 1, y)];
    tops.push(rect(left, top, UNIT, UNIT));
    if (south || east || isOpen(x + 1, y - 1)) shadows.push(rect(left + 14, top + 20, UNIT, UNIT));
    if (north) edges.push(line(left, top, right, top));
    if (south) edges.push(line(left, bottom, right, bottom));
    if (west) edges.push(line(left, top, left, bottom));
    if (east) edges.push(line(right, top, right, bottom));
    if (south) faces.push(rect(left, bottom - FACE, UNIT, FACE));
    if (!isFine) continue;
    if (north) merlons.push(rect(left + 7, top, 18, MERLON));
    if (south) merlons.push(rect(left + 7, bottom - FACE - MERLON, 18, MERLON));
    if (west && !north && !south) merlons.push(rect(left, top + 7, MERLON, 18));
    if (east && !north && !south) merlons.push(rect(right - MERLON, top + 7, MERLON, 18));
    joints.push(line(left, top + 16, left, top, right, top), line(left, top + 16, right, top + 16));
    joints.push(line(left + 16, top + 16, left + 16, bottom));
    if (noise(x, y, 7) < 0.3) stains.push(rect(left, top, UNIT, 16));
  }
  return [
    fill(shadows, '#05080a55'),
    fill(tops, MASONRY),
    fill(stains, '#00000014'),
    stroke(joints, '#00000024', 1.2),
    fill(faces, shade(MASONRY, -0.42)),
    fill(merlons, shade(MASONRY, 0.28)),
    stroke(edges, '#15171a', 2.4),
  ];
}

/** Free-standing blocks in the yards. One that is not a plain rectangle is drawn tile by tile. */
export function pillarShapes(pillars: Tile[][]): Shape[] {
  const blocks = pillars.flatMap((tiles) => {
    const { width, height } = sizeOfRect(boundsOf(tiles));
    return width * height === tiles.length ? [tiles] : tiles.map((tile) => [tile]);
  });
  const inset = (by: number, dx: number, dy: number): string[] =>
    blocks.map(boundsOf).map((area) => {
      const { width, height } = sizeOfRect(area);
      const [left, top] = [area.left * UNIT + by + dx, -(area.top + 1) * UNIT + by + dy];
      return rect(left, top, width * UNIT - 2 * by, height * UNIT - 2 * by);
    });
  return [
    shadow(inset(0, 9, 12)),
    solid(inset(0, 0, 0), shade(MASONRY, -0.32), 2.2),
    fill(inset(3, -1, -2), shade(MASONRY, 0.14)),
    fill(inset(11, -1, -2), '#3f5c36'),
    fill(inset(17, -3, -4), '#4f7142'),
  ];
}
