import type { DigitReader, DigitWriter } from '../../documents/digits';
import { groupBy } from '../../lists';
import { CORNERSTONE, grownBy, squaredDistance, tileKey, tilesOf, type PlanTile } from '../tiles';

/** A building as a link names it. */
export interface CodedBuilding extends PlanTile {
  code: number;
  rank: number;
}

// These two, and the order of a disc's tiles, are part of the link format.
const LONGEST_REACH = 40;
const MOST_BUILDINGS = 1000;

function reachOf(tiles: readonly PlanTile[]): number {
  const squares = tiles.map((tile) => squaredDistance(tile, CORNERSTONE));
  return Math.ceil(Math.sqrt(Math.max(0, ...squares)));
}

/** Reads no game data, so that a link means the same whatever the radius becomes. */
function disc(reach: number): PlanTile[] {
  const square = tilesOf(grownBy(CORNERSTONE, reach));
  return square.filter((tile) => squaredDistance(tile, CORNERSTONE) <= reach * reach);
}

export function fitsPacking(buildings: readonly PlanTile[]): boolean {
  return (
    buildings.length <= MOST_BUILDINGS &&
    reachOf(buildings) <= LONGEST_REACH &&
    new Set(buildings.map(tileKey)).size === buildings.length
  );
}

/**
 * The buildings of each type and rank are a layer: a subset of the tiles that earlier layers left
 * free. Its length depends on how many there are, never on how they are scattered.
 */
export function writeBuildings(writer: DigitWriter, buildings: readonly CodedBuilding[]): void {
  const reach = reachOf(buildings);
  const sorted = buildings.toSorted((a, b) => a.code - b.code || a.rank - b.rank);
  const layers = groupBy(sorted, ({ code, rank }) => `${code} ${rank}`);
  writer.digit(reach, LONGEST_REACH + 1);
  writer.count(layers.size, 16);
  let free = disc(reach);
  let lastCode = 0;
  for (const layer of layers.values()) {
    const { code, rank } = layer[0]!;
    const corners = new Set(layer.map(tileKey));
    const chosen = new Set(
      free.flatMap((tile, place) => (corners.has(tileKey(tile)) ? [place] : [])),
    );
    const isNext = code === lastCode + 1 && rank === 1;
    writer.flag(isNext);
    if (!isNext) {
      writer.count(code - lastCode);
      writer.count(rank - 1);
    }
    writer.count(layer.length - 1, 4);
    writer.subset(chosen, free.length);
    free = free.filter((_, place) => !chosen.has(place));
    lastCode = code;
  }
}

export function readBuildings(reader: DigitReader): CodedBuilding[] {
  const buildings: CodedBuilding[] = [];
  let free = disc(reader.digit(LONGEST_REACH + 1));
  let code = 0;
  for (let layers = reader.count(16); layers > 0; layers--) {
    const isNext = reader.flag();
    code += isNext ? 1 : reader.count();
    const rank = isNext ? 1 : reader.count() + 1;
    const count = reader.count(4) + 1;
    if (buildings.length + count > MOST_BUILDINGS) throw new RangeError('Too many buildings');
    const chosen = reader.subset(count, free.length);
    for (const place of chosen) buildings.push({ ...free[place]!, code, rank });
    free = free.filter((_, place) => !chosen.has(place));
  }
  return buildings;
}
