import type { Box, DrawnShape } from '../../data/castle-schema';
import { PLAIN_PAINTS, type SiegeRules } from '../../data/siege-rules';
import { Surface, type Battlefield } from './battlefield';
import { boundsOf, TILE_COUNT, tileAt, tilesIn, xOf, yOf, type Rect, type Tile } from './tiles';

export type TileLayers = Pick<Battlefield, 'surface' | 'terrain'>;

const SURFACE_OF_PAINT = {
  wall: Surface.Wall,
  rock: Surface.Rock,
  water: Surface.Water,
  road: Surface.Road,
};

export function rectOfBox([left, bottom, right, top]: Box): Rect {
  return { left, bottom, right, top };
}

export function terrainRow({ terrains }: SiegeRules, id: string): number {
  return terrains.findIndex((terrain) => terrain.id === id);
}

/** Solid rock, to be carved. */
export function blankGround(rules: SiegeRules): TileLayers {
  const terrain = new Uint8Array(TILE_COUNT).fill(terrainRow(rules, rules.model.outsideTerrain));
  return { surface: new Uint8Array(TILE_COUNT), terrain };
}

export function groundOfDrawing(rules: SiegeRules, drawing: DrawnShape[]): TileLayers {
  const ground = blankGround(rules);
  for (const shape of drawing) {
    const plain = PLAIN_PAINTS.find((paint) => paint === shape.paint);
    const surface = plain ? SURFACE_OF_PAINT[plain] : Surface.Ground;
    const terrain = terrainRow(rules, plain ? rules.model.outsideTerrain : shape.paint);
    for (const tile of tilesOfShape(shape)) {
      ground.surface[tile] = surface;
      ground.terrain[tile] = terrain;
    }
  }
  return ground;
}

function tilesOfShape(shape: DrawnShape): Tile[] {
  if ('rect' in shape) return tilesIn(rectOfBox(shape.rect));
  if ('oval' in shape) return tilesOfOval(rectOfBox(shape.oval));
  const bounds = boundsOf(shape.polygon.map(([x, y]) => tileAt(x, y)));
  return tilesIn(bounds).filter((tile) => isInPolygon(shape.polygon, xOf(tile), yOf(tile)));
}

function tilesOfOval(rect: Rect): Tile[] {
  const width = rect.right - rect.left + 1;
  const height = rect.top - rect.bottom + 1;
  return tilesIn(rect).filter((tile) => {
    const across = (2 * xOf(tile) - rect.left - rect.right) * height;
    const up = (2 * yOf(tile) - rect.bottom - rect.top) * width;
    return across * across + up * up <= width * width * height * height;
  });
}

/** The outline counts as inside. */
function isInPolygon(corners: [number, number][], x: number, y: number): boolean {
  let inside = false;
  let [fromX, fromY] = corners.at(-1)!;
  for (const [toX, toY] of corners) {
    const side = (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
    if (side === 0 && (x - fromX) * (x - toX) <= 0 && (y - fromY) * (y - toY) <= 0) return true;
    if (fromY > y !== toY > y && side > 0 === toY > fromY) inside = !inside;
    fromX = toX;
    fromY = toY;
  }
  return inside;
}
