import { isWalkable, type Battlefield } from './battlefield';
import {
  DIRECTION_X,
  DIRECTION_Y,
  isOnMap,
  TILE_COUNT,
  tileAt,
  tilesIn,
  xOf,
  yOf,
  type Rect,
  type Tile,
} from './tiles';

export const NO_ZONE = 0;

/** Numbers the stretches of ground that a walk can join, with the given areas barred. */
export function findZones(field: Pick<Battlefield, 'surface'>, barred: Rect[]): Uint16Array {
  const unvisited = new Uint8Array(TILE_COUNT);
  for (let tile = 0; tile < TILE_COUNT; tile++) unvisited[tile] = Number(isWalkable(field, tile));
  for (const tile of barred.flatMap(tilesIn)) unvisited[tile] = 0;

  const zones = new Uint16Array(TILE_COUNT);
  let zone = NO_ZONE;
  for (let seed = unvisited.indexOf(1); seed >= 0; seed = unvisited.indexOf(1, seed)) {
    zone++;
    unvisited[seed] = 0;
    const frontier = [seed];
    for (const tile of frontier) {
      zones[tile] = zone;
      for (let direction = 0; direction < 8; direction++) {
        const x = xOf(tile) + DIRECTION_X[direction]!;
        const y = yOf(tile) + DIRECTION_Y[direction]!;
        if (!isOnMap(x, y) || !unvisited[tileAt(x, y)]) continue;
        unvisited[tileAt(x, y)] = 0;
        frontier.push(tileAt(x, y));
      }
    }
  }
  return zones;
}

/** With every gate closed and every building standing. */
export function findSealedZones(field: Pick<Battlefield, 'surface' | 'structures'>): Uint16Array {
  const barred = field.structures.filter(({ solid }) => solid).map(({ area }) => area);
  return findZones(field, barred);
}

/** The zone that holds most of the tiles. Real terrain has sealed pockets, where nobody should land. */
export function mainZoneOf(zones: Uint16Array, tiles: Tile[]): number {
  const counts = new Map<number, number>();
  for (const tile of tiles) counts.set(zones[tile]!, (counts.get(zones[tile]!) ?? 0) + 1);
  counts.delete(NO_ZONE);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? NO_ZONE;
}
