import type { Terrain } from '../../engine/data/siege-schema';
import { groupBy } from '../../engine/lists';
import { isWalkable, Surface, type Battlefield } from '../../engine/siege/map/battlefield';
import { grown, tilesIn, type Rect, type Tile } from '../../engine/siege/map/tiles';
import { fill, line, shade, spaced, stroke, UNIT, type Shape } from '../shapes';
import { regionOf, type Region } from './regions';
import { peaks, ripples, sceneryOf } from './scenery';
import { areaPath } from './space';
import { wallShapes } from './walls';

export const BEDROCK = '#1b1f23';
const WATER = '#1d3140';
const ROAD = '#76634a';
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
  const area = grown(shown, OVERHANG);
  const tiles = tilesIn(area);
  const isFine = pixelsPerTile >= SCENERY_FROM;
  const bySurface = groupBy(tiles, (tile) => surface[tile]!);
  const detailed = (kind: number): Tile[] => (isFine ? (bySurface.get(kind) ?? []) : []);
  const where = (isIn: (tile: Tile) => boolean): Region =>
    regionOf(area, (tile) => (surface[tile] === Surface.Wall ? undefined : isIn(tile)));
  const surfaced = (kind: number): Region =>
    bySurface.has(kind) ? where((tile) => surface[tile] === kind) : { body: [], border: [] };

  const land = where((tile) => isWalkable(field, tile));
  const kinds = [...groupBy(bySurface.get(Surface.Ground) ?? [], (tile) => terrain[tile]!)]
    .toSorted(([a], [b]) => a - b)
    .map(([row, own]) => ({ row, own, kind: terrains[row]! }));
  const commonest = kinds.toSorted((a, b) => b.own.length - a.own.length)[0]?.kind ?? terrains[0]!;
  const road = surfaced(Surface.Road);
  return [
    fill(areaPath(area), BEDROCK),
    ...peaks(detailed(Surface.Rock), shade(BEDROCK, 0.01), 0.012),
    fill(surfaced(Surface.Water).body, WATER),
    ...ripples(detailed(Surface.Water), WATER),
    stroke(land.border, '#8fb4c41c', 22),
    fill(land.body, commonest.colour),
    ...kinds.flatMap(({ row, kind: { colour } }) => {
      const { body, border } = where((tile) => isWalkable(field, tile) && terrain[tile] === row);
      return [fill(body, colour), stroke(border, `${shade(colour, -0.3)}50`, 2.5)];
    }),
    fill(road.body, ROAD),
    stroke(road.border, shade(ROAD, -0.2), 3),
    fill(surfaced(Surface.Safe).body, '#cfe6ff26'),
    ...(isFine ? kinds.flatMap(({ kind, own }) => sceneryOf(kind, own)) : []),
    ...(pixelsPerTile >= GRID_FROM ? [grid(area, pixelsPerTile)] : []),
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
