import type { Terrain } from '../../engine/data/siege-schema';
import { groupBy } from '../../engine/lists';
import { isWalkable, Surface, type Battlefield } from '../../engine/siege/map/battlefield';
import {
  contains,
  grown,
  pointOf,
  tilesIn,
  type Rect,
  type Tile,
} from '../../engine/siege/map/tiles';
import { fill, line, spaced, stroke, UNIT, type Shape } from '../shapes';
import { regionOf, type Region } from './regions';
import { floorMarkings } from './floor-markings';
import { reliefOf, swell } from './relief';
import { boulderShapes, cliffShapes, VALLEY } from './rocks';
import { pebbles, sceneryOf } from './scenery';
import { areaPath } from './space';
import { pillarShapes, wallShapes } from './walls';
import { bridgeShapes, waterShapes } from './water';

const ROAD = '#76634a';
/** Broad, faint patches of light and shade, so that open ground is not one flat colour. */
const MOTTLES = [
  { span: 13, from: 0.55, colour: '#f4f0a00a' },
  { span: 6, from: 0.62, colour: '#0a1a080e' },
];
/** Pixels to a tile from which the small things are worth drawing. */
const SCENERY_FROM = 2.5;
const MASONRY_FROM = 5;
const GRID_FROM = 8;
/** How far scenery reaches from its own tile. */
const OVERHANG = 2;

/** All that never changes in a part of the map, with as much detail as the zoom can show. */
export function groundShapes(
  terrains: Terrain[],
  field: Battlefield,
  shown: Rect,
  pixelsPerTile: number,
): Shape[] {
  const { surface, terrain } = field;
  const relief = reliefOf(surface);
  const area = grown(shown, OVERHANG);
  const tiles = tilesIn(area).filter((tile) => !relief.isIslet[tile]);
  const isFine = pixelsPerTile >= SCENERY_FROM;
  const isClose = pixelsPerTile >= GRID_FROM;
  const bySurface = groupBy(tiles, (tile) => surface[tile]!);
  const tilesOf = (kind: number): Tile[] => bySurface.get(kind) ?? [];
  const detailed = (kind: number): Tile[] => (isFine ? tilesOf(kind) : []);
  const where = (isIn: (tile: Tile) => boolean): Region =>
    regionOf(area, (tile) => (surface[tile] === Surface.Wall ? undefined : isIn(tile)));
  const surfaced = (kind: number): Region =>
    bySurface.has(kind) ? where((tile) => surface[tile] === kind) : { body: [], border: [] };
  const isLand = (tile: Tile): boolean => isWalkable(field, tile) || relief.isIslet[tile] === 1;
  const islets = (kind: number): Tile[][] =>
    relief.islets.filter(
      (islet) => surface[islet[0]!] === kind && islet.some((tile) => contains(area, pointOf(tile))),
    );

  const land = where(isLand);
  const kinds = [...groupBy(tilesOf(Surface.Ground), (tile) => terrain[tile]!)]
    .toSorted(([a], [b]) => a - b)
    .map(([row, own]) => ({ row, own, kind: terrains[row]! }));
  const commonest = kinds.toSorted((a, b) => b.own.length - a.own.length)[0]?.kind ?? terrains[0]!;
  const road = surfaced(Surface.Road);
  const mottling = MOTTLES.map(({ span, from, colour }, seed) =>
    fill(where((tile) => isLand(tile) && swell(tile, span, seed) > from).body, colour),
  );
  return [
    fill(areaPath(area), VALLEY),
    ...cliffShapes(relief, area, detailed(Surface.Rock), isClose),
    ...waterShapes(surfaced(Surface.Water), detailed(Surface.Water)),
    stroke(land.border, '#10140e90', 12),
    fill(land.body, commonest.colour),
    ...kinds.map(({ row, kind }) =>
      fill(where((tile) => isLand(tile) && terrain[tile] === row).body, kind.colour),
    ),
    stroke(road.border, `${ROAD}60`, 18),
    fill(road.body, ROAD),
    ...(isClose ? pebbles(tilesOf(Surface.Road), ROAD) : []),
    ...mottling,
    stroke(land.border, '#e9dfc030', 4),
    fill(surfaced(Surface.Safe).body, '#cfe6ff26'),
    ...(isFine ? kinds.flatMap(({ kind, own }) => sceneryOf(kind, own, isClose)) : []),
    ...bridgeShapes(surface, tilesOf(Surface.Water)),
    ...floorMarkings(field),
    ...(isClose ? [grid(area, pixelsPerTile)] : []),
    ...boulderShapes(islets(Surface.Rock)),
    ...pillarShapes(islets(Surface.Wall)),
    ...wallShapes(field, tiles, pixelsPerTile >= MASONRY_FROM),
  ];
}

function grid({ left, bottom, right, top }: Rect, pixelsPerTile: number): Shape {
  const [west, east] = [left * UNIT, (right + 1) * UNIT];
  const [north, south] = [-(top + 1) * UNIT, -bottom * UNIT];
  const lines = [
    ...spaced(west, east, UNIT).map((x) => line(x, north, x, south)),
    ...spaced(north, south, UNIT).map((y) => line(west, y, east, y)),
  ];
  return stroke(lines, '#00000012', UNIT / pixelsPerTile);
}
