import { memoised } from '../../engine/memoised';
import { Surface } from '../../engine/siege/map/battlefield';
import { MAP_SIZE, TILE_COUNT, xOf, yOf, type Tile } from '../../engine/siege/map/tiles';
import { noise } from '../shapes';

/** What the ground's picture needs to know of a tile's wider surroundings. */
export interface Relief {
  /** Blocked tiles that stand alone on open ground, in order: rock as boulders, wall as pillars. */
  islets: Tile[][];
  isIslet: Uint8Array;
  /** For rock, about how many tiles to the nearest thing that is not rock, unevenly. */
  depth: Float32Array;
}

const LARGEST_ISLET = 60;

export const reliefOf = memoised((surface: Uint8Array): Relief => ({
  ...findIslets(surface),
  depth: depthsOf(surface),
}));

function findIslets(surface: Uint8Array): Omit<Relief, 'depth'> {
  const islets: Tile[][] = [];
  const isIslet = new Uint8Array(TILE_COUNT);
  const unvisited = surface.map((kind) => Number(kind < Surface.Ground));
  for (let seed = unvisited.indexOf(1); seed >= 0; seed = unvisited.indexOf(1, seed)) {
    unvisited[seed] = 0;
    const tiles = [seed];
    for (const tile of tiles) {
      for (const near of [tile - 1, tile + 1, tile - MAP_SIZE, tile + MAP_SIZE]) {
        if (!unvisited[near]) continue;
        unvisited[near] = 0;
        tiles.push(near);
      }
    }
    if (tiles.length > LARGEST_ISLET || surface[seed] === Surface.Water) continue;
    islets.push(tiles);
    for (const tile of tiles) isIslet[tile] = 1;
  }
  return { islets, isIslet };
}

/** A chamfer distance: one sweep up the map and one down. */
function depthsOf(surface: Uint8Array): Float32Array {
  const depth = Float32Array.from(surface, (kind) => (kind === Surface.Rock ? MAP_SIZE : 0));
  const relax = (tile: Tile, way: number): void => {
    const at = (dx: number, dy: number): number =>
      yOf(tile + dx) === yOf(tile) ? (depth[tile + dx + dy * MAP_SIZE] ?? MAP_SIZE) : MAP_SIZE;
    const straight = Math.min(at(-way, 0), at(0, -way)) + 1;
    const diagonal = Math.min(at(-1, -way), at(1, -way)) + Math.SQRT2;
    depth[tile] = Math.min(depth[tile]!, straight, diagonal);
  };
  for (let tile = 0; tile < TILE_COUNT; tile++) relax(tile, 1);
  for (let tile = TILE_COUNT - 1; tile >= 0; tile--) relax(tile, -1);
  return depth.map((tiles, tile) => tiles * (0.7 + 0.6 * swell(tile, 3, 21)));
}

/** From 0 to 1, changing gently over about `span` tiles. */
export function swell(tile: Tile, span: number, seed: number): number {
  const [x, y] = [xOf(tile) / span, yOf(tile) / span];
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const along = (at: number): number =>
    noise(column, at, seed) * (1 - x + column) + noise(column + 1, at, seed) * (x - column);
  return along(row) * (1 - y + row) + along(row + 1) * (y - row);
}
