import type { Terrain } from '../../engine/data/siege-schema';
import { pointOf, type Tile } from '../../engine/siege/map/tiles';
import { disc, fill, line, noise, polygon, rect, shade, stroke, UNIT, type Shape } from '../shapes';
import { middleOf } from './space';

type Spot = [x: number, y: number, size: number];

/** A share of the tiles, each nudged off its middle. `size` runs from 0.75 to 1.25. */
function scatter(tiles: Tile[], share: number, seed: number): Spot[] {
  return tiles
    .map(pointOf)
    .filter(({ x, y }) => noise(x, y, seed) < share)
    .map(({ x, y }) => {
      const nudged = { x: x + noise(x, y, 11) / 2 - 0.25, y: y + noise(x, y, 12) / 2 - 0.25 };
      const [across, down] = middleOf(nudged);
      return [Math.round(across), Math.round(down), 0.75 + Math.round(noise(x, y, 13) * 4) / 8];
    });
}

function trees(tiles: Tile[], colour: string, share: number): Shape[] {
  const spots = scatter(tiles, share, 1);
  const crowns = (offset: number, radius: number): string[] =>
    spots.map(([x, y, size]) => disc(x + offset, y + offset, radius * size));
  return [
    fill(crowns(7, 24), '#00000038'),
    fill(crowns(0, 24), shade(colour, -0.16)),
    fill(crowns(-4, 17), shade(colour, 0.03)),
    fill(crowns(-8, 8), shade(colour, 0.08)),
  ];
}

export function peaks(tiles: Tile[], colour: string, share: number): Shape[] {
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
      .map(({ x, y }) => rect(x * UNIT, -(y + 1) * UNIT, UNIT, UNIT));
  return [fill(slabs(0, 0.18), '#ffffff09'), fill(slabs(0.82, 1), '#00000010')];
}

function grass(tiles: Tile[], colour: string): Shape[] {
  const tufts = scatter(tiles, 0.09, 5).map(([x, y]) =>
    line(x - 7, y - 4, x - 3, y + 4, x, y - 7, x + 3, y + 4, x + 7, y - 4),
  );
  const patches = scatter(tiles, 0.035, 6).map(([x, y, size]) => disc(x, y, 34 * size));
  return [fill(patches, '#0000000a'), stroke(tufts, shade(colour, 0.13), 1.8)];
}

export function ripples(tiles: Tile[], colour: string): Shape[] {
  const waves = scatter(tiles, 0.03, 8).map(([x, y]) => `M${x - 24} ${y}q12 -9 24 0t24 0`);
  return [stroke(waves, shade(colour, 0.09), 2.4)];
}

/** What grows or lies on a terrain, guessed from its id. One that a designer adds gets grass. */
export function sceneryOf({ id, colour }: Terrain, tiles: Tile[]): Shape[] {
  const isLarge = id.startsWith('large');
  if (id.includes('forest')) return trees(tiles, colour, isLarge ? 0.34 : 0.14);
  if (id.includes('mountain')) return peaks(tiles, colour, isLarge ? 0.14 : 0.07);
  if (id.includes('hill')) return knolls(tiles, colour);
  return id.includes('building') ? paving(tiles) : grass(tiles, colour);
}
