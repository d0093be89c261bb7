import { barredTiles } from '../city/buildings';
import { inRadius } from '../city/land';
import type { PlacedBuilding } from '../city/plan';
import { CORNERSTONE, squaredDistance, tileKey, type PlanTile } from '../city/tiles';
import { walkIn } from '../city/walls/seal';
import type { BuildingType } from '../data/city-schema';
import { lowestBy } from '../lists';
import type { Sketch } from './sketch';

/** A kept wall with a wider gap, or more of them, is not mended but built round. */
const WIDEST_GAP = 16;
const MOST_GAPS = 8;

/** The walls that close a kept ring: none if it is whole, and undefined if it is no ring. */
export function mendedGaps(sketch: Sketch, wall: BuildingType): PlacedBuilding[] | undefined {
  const { rules, cityRank, plan } = sketch;
  const isFree = (tile: PlanTile): boolean =>
    inRadius(rules, cityRank, tile) && sketch.isFree(tile);
  const added: PlacedBuilding[] = [];
  for (let gaps = 0; gaps <= MOST_GAPS; gaps++) {
    const buildings = [...plan.buildings, ...added];
    const leak = walkIn(rules, buildings).pathTo(CORNERSTONE);
    if (leak.length === 0) return added;
    const ends = looseEnds(barredTiles(rules, buildings));
    const bridges = ends
      .flatMap((from) => ends.map((to) => bridge(from, to)))
      .filter((tiles) => tiles.length <= WIDEST_GAP && tiles.every(isFree))
      .filter((tiles) => tiles.some((tile) => leak.some((at) => squaredDistance(at, tile) <= 1)));
    const shortest = lowestBy(bridges, ({ length }) => length);
    if (!shortest) return undefined;
    added.push(...shortest.map((tile) => ({ type: wall.id, ...tile })));
  }
  return undefined;
}

function looseEnds(wall: PlanTile[]): PlanTile[] {
  const keys = new Set(wall.map(tileKey));
  const joints = ({ x, z }: PlanTile): number =>
    [-1, 1]
      .flatMap((by) => [
        { x: x + by, z },
        { x, z: z + by },
      ])
      .filter((next) => keys.has(tileKey(next))).length;
  return wall.filter((tile) => joints(tile) < 2);
}

/** The tiles between two, along x and then along z. */
function bridge(from: PlanTile, to: PlanTile): PlanTile[] {
  const tiles: PlanTile[] = [];
  for (let { x, z } = from; x !== to.x || z !== to.z; tiles.push({ x, z })) {
    if (x === to.x) z += Math.sign(to.z - z);
    else x += Math.sign(to.x - x);
  }
  return tiles.slice(0, -1);
}
