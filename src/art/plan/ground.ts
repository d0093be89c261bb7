import { findPlot, inRadius, landTiles, radiusAt } from '../../engine/city/land';
import type { Plan } from '../../engine/city/plan';
import { CORNERSTONE, grownBy, tilesOf, type PlanTile } from '../../engine/city/tiles';
import type { CityRules, Plot } from '../../engine/data/city-schema';
import { GOLD } from '../parts';
import { tree } from '../props';
import { fill, line, noise, stroke, UNIT, type Art, type Piece, type Shape } from '../shapes';
import { dashedOutline, outline, tilePath } from './marks';

export const WILDS = '#242e23';
const GRASS = ['#5f7f49', '#62834b', '#5c7b47'];
const FOREST_DEPTH = 24;
const TREES: Art[] = ['#2a3a28', '#273524', '#2e3d27'].map((colour) => ({
  key: `tree ${colour}`,
  width: UNIT,
  height: UNIT,
  shapes: tree(colour),
}));

export const HEADINGS: Record<Plot['gateSide'], PlanTile> = {
  '+x': { x: 1, z: 0 },
  '-x': { x: -1, z: 0 },
  '+z': { x: 0, z: 1 },
  '-z': { x: 0, z: -1 },
};

export interface CityGround {
  surface: Shape[];
  /** The radius, and the next rank's. */
  borders: Shape[];
  trees: Piece[];
}

export function groundOf(
  rules: CityRules,
  { plot, cityRank }: Pick<Plan, 'plot' | 'cityRank'>,
): CityGround {
  const land = landTiles(rules, cityRank);
  const next = landTiles(rules, cityRank + 1);
  const reach = Math.max(radiusAt(rules, cityRank), radiusAt(rules, cityRank + 1));
  const heading = HEADINGS[findPlot(rules, plot)?.gateSide ?? '+x'];
  const offRoad = ({ x, z }: PlanTile): number =>
    x * heading.x + z * heading.z > 0 ? Math.abs(x * heading.z + z * heading.x) : Infinity;

  const wilds = tilesOf(grownBy(CORNERSTONE, reach + FOREST_DEPTH)).filter(
    (tile) => !inRadius(rules, cityRank, tile),
  );
  const isClearing = ({ x, z }: PlanTile): boolean =>
    inRadius(rules, cityRank + 1, {
      x: Math.max(0, Math.abs(x) - 2),
      z: Math.max(0, Math.abs(z) - 2),
    });
  const trees = wilds
    .filter((tile) => noise(tile.x, tile.z, 1) < 0.1 && offRoad(tile) > 3 && !isClearing(tile))
    .map(({ x, z }) => {
      const size = 1.7 + 1.3 * noise(x, z, 2);
      const art = TREES[Math.floor(noise(x, z, 3) * TREES.length)]!;
      return { art, x: x + 0.5 - size / 2, z: z + 0.5 - size / 2, width: size, depth: size };
    });

  const tufts = land
    .filter(({ x, z }) => noise(x, z, 4) < 0.16)
    .map(({ x, z }) => {
      const [left, top] = [x * UNIT + 6 + 14 * noise(x, z, 5), z * UNIT + 8 + 14 * noise(x, z, 6)];
      return line(
        left,
        top,
        left + 2,
        top + 4,
        left + 3.5,
        top - 1,
        left + 5,
        top + 4,
        left + 7,
        top,
      );
    });
  const grid = land.map(({ x, z }) =>
    line(x * UNIT, (z + 1) * UNIT, x * UNIT, z * UNIT, (x + 1) * UNIT, z * UNIT),
  );
  return {
    surface: [
      fill(next.map(tilePath), '#374631'),
      fill(wilds.filter((tile) => offRoad(tile) <= 1).map(tilePath), '#8c7a5545'),
      fill(land.map(tilePath), GRASS[0]!),
      ...[1, 2].map((tone) =>
        fill(
          land.filter(({ x, z }) => Math.floor(noise(x, z) * 3) === tone).map(tilePath),
          GRASS[tone]!,
        ),
      ),
      stroke(tufts, '#7d9e5e', 0.9),
      stroke(grid, '#1a2a1230', 1),
    ],
    borders: [
      ...(next.length > land.length ? [dashedOutline(next, `${GOLD}80`)] : []),
      outline(land, GOLD),
    ],
    trees,
  };
}
