import { barredTiles, footprint } from '../engine/city/buildings';
import type { City, PlacedBuilding, Plan } from '../engine/city/plan';
import { CORNERSTONE, tileKey } from '../engine/city/tiles';
import type { CityRules } from '../engine/data/city-schema';
import { buildingArt, cornerstoneArt } from './buildings';
import { GOLD } from './parts';
import type { Piece } from './shapes';

export function crestColour({ charter }: CityRules, { guild }: Pick<Plan, 'guild'>): string {
  return charter.crests.find(({ id }) => id === guild?.crest)?.colour ?? GOLD;
}

/** One piece for each building, in the same order. Walls join the walls and gates beside them. */
export function buildingPieces(
  rules: CityRules,
  buildings: readonly PlacedBuilding[],
  crest: string,
): Piece[] {
  const barred = new Set(barredTiles(rules, buildings).map(tileKey));
  return buildings.map((building) => {
    const meets = (dx: number, dz: number): boolean =>
      barred.has(tileKey({ x: building.x + dx, z: building.z + dz }));
    const joins = {
      north: meets(0, -1),
      east: meets(1, 0),
      south: meets(0, 1),
      west: meets(-1, 0),
    };
    const { x, z, width, depth } = footprint(rules, building);
    return { x, z, width, depth, art: buildingArt(rules, building, { crest, joins }) };
  });
}

export function cornerstonePiece(rules: CityRules, cityRank: number): Piece {
  return { ...CORNERSTONE, art: cornerstoneArt(rules, cityRank) };
}

/** Shadows fall down and to the right, so what stands there is drawn later, over them. */
export function inDrawingOrder(pieces: readonly Piece[]): Piece[] {
  return pieces.toSorted((a, b) => a.z - b.z || a.x - b.x);
}

export function cityPieces(rules: CityRules, city: City & Pick<Plan, 'guild'>): Piece[] {
  const pieces = buildingPieces(rules, city.buildings, crestColour(rules, city));
  return [...inDrawingOrder(pieces), cornerstonePiece(rules, city.cityRank)];
}
