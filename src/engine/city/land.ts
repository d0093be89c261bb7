import type { CityRules, Plot } from '../data/city-schema';
import { sumOf } from '../lists';
import { CORNERSTONE, grownBy, tilesOf, type PlanRect, type PlanTile } from './tiles';

export function findPlot(rules: CityRules, id: string): Plot | undefined {
  return rules.plots.find((plot) => plot.id === id);
}

const COMPASS: Record<Plot['gateSide'], string> = {
  '+x': 'east',
  '-x': 'west',
  '+z': 'south',
  '-z': 'north',
};

/** "Entrance, east (+x)". North is the top of the map. */
export function entranceInWords({ gateSide }: Plot): string {
  return `Entrance, ${COMPASS[gateSide]} (${gateSide.replace('-', '−')})`;
}

export function worldTile(plot: Plot, { x, z }: PlanTile): PlanTile {
  return { x: plot.x + x, z: plot.z + z };
}

/** A city rank that the data lacks is measured as the highest one, so the plan stays usable. */
export function knownCityRank(rules: CityRules, cityRank: number): number {
  return Math.min(cityRank, rules.cityRanks.length);
}

export function radiusAt(rules: CityRules, cityRank: number): number {
  return rules.cityRanks[knownCityRank(rules, cityRank) - 1]!.radius;
}

/** The one radius rule, behind every check and the overlay. */
export function inRadius(rules: CityRules, cityRank: number, { x, z }: PlanTile): boolean {
  const radius = radiusAt(rules, cityRank);
  return rules.land.radiusShape === 'square'
    ? Math.max(Math.abs(x), Math.abs(z)) <= radius
    : x * x + z * z <= radius * radius;
}

/** Both shapes are convex and centred, so the farthest corner decides. */
export function rectInRadius(rules: CityRules, cityRank: number, rect: PlanRect): boolean {
  // `0 - x`, since `-x` can be −0, which makes V8 store every tile's coordinates as slow decimals.
  return inRadius(rules, cityRank, {
    x: Math.max(0 - rect.x, rect.x + rect.width - 1),
    z: Math.max(0 - rect.z, rect.z + rect.depth - 1),
  });
}

/** Every tile of the city's land, row by row, the Cornerstone's included. */
export function landTiles(rules: CityRules, cityRank: number): PlanTile[] {
  const square = grownBy(CORNERSTONE, radiusAt(rules, cityRank));
  return tilesOf(square).filter((tile) => inRadius(rules, cityRank, tile));
}

/** The city ranks after `from`, up to and including `to`. */
export function ranksAfter(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, step) => from + step + 1);
}

/** What the rank-ups from one city rank to another cost, Hall aside. */
export function rankUpGold(rules: CityRules, from: number, to: number): number {
  return sumOf(rules.cityRanks.slice(from, to), ({ gold }) => gold);
}
