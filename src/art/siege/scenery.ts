import type { Terrain } from '../../engine/data/siege-schema';
import { pointOf, type Tile } from '../../engine/siege/map/tiles';
import { disc, fill, line, noise, polygon, rect, shade, stroke, UNIT, type Shape } from '../shapes';
import { swell } from './relief';
import { middleOf } from './space';

type Spot = [x: number, y: number, size: number];

/** A share of the tiles, each nudged off its middle. `size` runs from 0.75 to 1.25. */
export function scatter(tiles: Tile[], share: number, seed: number): Spot[] {
  return tiles
    .map(pointOf)
    .filter(({ x, y }) => noise(x, y, seed) < share)
    .map(({ x, y }) => {
      const nudged = { x: x + noise(x, y, 11) / 2 - 0.25, y: y + noise(x, y, 12) / 2 - 0.25 };
      const [across, down] = middleOf(nudged);
      return [Math.round(across), Math.round(down), 0.75 + Math.round(noise(x, y, 13) * 4) / 8];
    });
}

export function trees(tiles: Tile[], colour: string, share: number, scale = 1): Shape[] {
  const spots = scatter(tiles, share, 1);
  const crowns = (offset: number, radius: number): string[] =>
    spots.map(([x, y, size]) =>
      disc(x + offset * scale, y + offset * scale, radius * size * scale),
    );
  return [
    fill(crowns(7, 24), '#00000038'),
    fill(crowns(0, 24), shade(colour, -0.16)),
    fill(crowns(-4, 17), shade(colour, 0.03)),
    fill(crowns(-8, 8), shade(colour, 0.08)),
  ];
}

function peaks(tiles: Tile[], colour: string, share: number): Shape[] {
  const spots = scatter(tiles, share, 2);
  const slopes = (side: number): string[] =>
    spots.map(([x, y, size]) =>
      polygon(x, y - 30 * size, x + 34 * size * side, y + 16, x + 5, y + 22),
    );
  return [fill(slopes(-1), shade(colour, 0.07)), fill(slopes(1), shade(colour, -0.22))];
}

function knolls(tiles: Tile[], colour: string): Shape[] {
  const arcs = scatter(tiles, 0.07, 3).map(
    ([x, y, size]) => `M${x - 26 * size} ${y}q${26 * size} -26 ${52 * size} 0`,
  );
  return [stroke(arcs, shade(colour, -0.2), 3.5)];
}

function paving(tiles: Tile[]): Shape[] {
  const slabs = (from: number, to: number): string[] =>
    tiles
      .map(pointOf)
      .filter(({ x, y }) => noise(x, y, 4) >= from && noise(x, y, 4) < to)
      .map(({ x, y }) => rect(x * UNIT + 1, -(y + 1) * UNIT + 1, UNIT - 2, UNIT - 2));
  const cracks = scatter(tiles, 0.025, 9).map(([x, y]) =>
    line(x - 8, y - 7, x - 1, y - 2, x - 3, y + 3, x + 7, y + 8),
  );
  return [
    fill(slabs(0, 0.25), '#fff2d80d'),
    fill(slabs(0.8, 1), '#00000010'),
    stroke(cracks, '#00000030', 1.2),
  ];
}

function grass(tiles: Tile[], colour: string): Shape[] {
  const tufts = scatter(tiles, 0.09, 5).map(([x, y]) =>
    line(x - 7, y - 4, x - 3, y + 4, x, y - 7, x + 3, y + 4, x + 7, y - 4),
  );
  const flowers = scatter(
    tiles.filter((tile) => swell(tile, 7, 6) > 0.7),
    0.12,
    10,
  ).flatMap(([x, y]) => [disc(x, y, 2), disc(x + 8, y + 5, 1.6)]);
  return [stroke(tufts, shade(colour, 0.13), 1.8), fill(flowers, '#e9dfa070')];
}

export function pebbles(tiles: Tile[], colour: string): Shape[] {
  const stones = (seed: number): string[] =>
    scatter(tiles, 0.2, seed).map(([x, y, size]) => disc(x + seed - 14, y, 2.6 * size));
  return [fill(stones(8), shade(colour, 0.16)), fill(stones(20), shade(colour, -0.16))];
}

/** What grows or lies on a terrain, guessed from its id. One that a designer adds gets grass. */
export function sceneryOf({ id, colour }: Terrain, tiles: Tile[], isClose: boolean): Shape[] {
  const isLarge = id.startsWith('large');
  if (id.includes('forest')) return trees(tiles, colour, isLarge ? 0.34 : 0.14);
  if (id.includes('mountain')) return peaks(tiles, colour, isLarge ? 0.14 : 0.07);
  if (id.includes('hill')) return knolls(tiles, colour);
  if (!isClose) return [];
  return id.includes('building') ? paving(tiles) : grass(tiles, colour);
}
