import type { BuildingType, CityRules } from '../data/city-schema';
import { sumOf } from '../lists';
import { memoised } from '../memoised';
import { knownCityRank, ranksAfter } from './land';
import type { PlacedBuilding } from './plan';
import { formatTile, tilesOf, type PlanRect, type PlanTile } from './tiles';

/** An edit looks up some thousand types. */
const typesById = memoised((types: BuildingType[]) => new Map(types.map((one) => [one.id, one])));

export function findType({ buildings }: CityRules, id: string): BuildingType | undefined {
  return typesById(buildings).get(id);
}

export function rankOf(building: PlacedBuilding): number {
  return building.rank ?? 1;
}

/** The same for a building at every rank. */
export function spotOf({ type, x, z }: PlacedBuilding): string {
  return `${type} ${x} ${z}`;
}

/** Rank 1 is left out, as in a plan file. */
export function atRank({ type, x, z }: PlacedBuilding, rank: number): PlacedBuilding {
  return rank === 1 ? { type, x, z } : { type, x, z, rank };
}

/** An unknown type takes one tile, and an unknown rank the size of the highest. */
export function footprint(rules: CityRules, building: PlacedBuilding): PlanRect {
  return footprintAs(findType(rules, building.type), building);
}

export function footprints(rules: CityRules, buildings: readonly PlacedBuilding[]): PlanRect[] {
  return buildings.map((building) => footprint(rules, building));
}

function footprintAs(type: BuildingType | undefined, building: PlacedBuilding): PlanRect {
  const size = type?.ranks[rankOf(building) - 1] ?? type?.ranks.at(-1);
  return { x: building.x, z: building.z, width: size?.width ?? 1, depth: size?.depth ?? 1 };
}

/** What all the building's ranks cost together. */
export function priceOf(rules: CityRules, building: PlacedBuilding): number {
  const ranks = findType(rules, building.type)?.ranks ?? [];
  return sumOf(ranks.slice(0, rankOf(building)), ({ gold }) => gold);
}

export function totalPriceOf(rules: CityRules, buildings: readonly PlacedBuilding[]): number {
  return sumOf(buildings, (building) => priceOf(rules, building));
}

export function refundOf(rules: CityRules, building: PlacedBuilding): number {
  const percent = findType(rules, building.type)?.refundPercent ?? 0;
  return Math.floor((priceOf(rules, building) * percent) / 100);
}

/** The gold that is gone for good when the building is built and demolished. */
export function lossOf(rules: CityRules, building: PlacedBuilding): number {
  return priceOf(rules, building) - refundOf(rules, building);
}

export function maximumOf(rules: CityRules, type: BuildingType, cityRank: number): number {
  return type.maxByCityRank[knownCityRank(rules, cityRank) - 1] ?? 0;
}

export function isUnlocked(
  rules: CityRules,
  type: BuildingType,
  rank: number,
  cityRank: number,
): boolean {
  return (
    maximumOf(rules, type, cityRank) > 0 &&
    type.ranks.every((step, index) => index >= rank || step.cityRank <= cityRank)
  );
}

/** The first city rank above `cityRank` that unlocks the building, if any does. */
export function unlockingRank(
  rules: CityRules,
  type: BuildingType,
  rank: number,
  cityRank: number,
): number | undefined {
  return ranksAfter(cityRank, rules.cityRanks.length).find((higher) =>
    isUnlocked(rules, type, rank, higher),
  );
}

/** Walls and gates: what stops a walk. */
export function isBarrier(rules: CityRules, building: PlacedBuilding): boolean {
  const role = findType(rules, building.type)?.role;
  return role === 'wall' || role === 'gate';
}

export function tilesUnder(rules: CityRules, buildings: readonly PlacedBuilding[]): PlanTile[] {
  return buildings.flatMap((building) => tilesOf(footprint(rules, building)));
}

/** The tiles that the walls and gates among these buildings stand on. */
export function barredTiles(rules: CityRules, buildings: readonly PlacedBuilding[]): PlanTile[] {
  return tilesUnder(
    rules,
    buildings.filter((building) => isBarrier(rules, building)),
  );
}

/** A wall of one tile, which can be strung into a line or a ring. */
export function isWallTile({ role, ranks }: BuildingType): boolean {
  return role === 'wall' && ranks[0]!.width * ranks[0]!.depth === 1;
}

/** "Forge", "Guild Hall rank 3", or the id of an unknown type. */
export function nameOf(rules: CityRules, building: PlacedBuilding): string {
  const name = findType(rules, building.type)?.name ?? `"${building.type.slice(0, 40)}"`;
  return rankOf(building) > 1 ? `${name} rank ${rankOf(building)}` : name;
}

/** "Forge at 3, 5". */
export function nameAndPlace(rules: CityRules, building: PlacedBuilding): string {
  return `${nameOf(rules, building)} at ${formatTile(building)}`;
}

/** A building with its place in the plan's list, and what the rules say of it. */
export interface Site {
  index: number;
  building: PlacedBuilding;
  type: BuildingType | undefined;
  rect: PlanRect;
}

export function siteOf(rules: CityRules, building: PlacedBuilding, index: number): Site {
  const type = findType(rules, building.type);
  return { index, building, type, rect: footprintAs(type, building) };
}

export function sitesOf(rules: CityRules, buildings: readonly PlacedBuilding[]): Site[] {
  return buildings.map((building, index) => siteOf(rules, building, index));
}

export function rectsOf(sites: readonly Site[]): PlanRect[] {
  return sites.map(({ rect }) => rect);
}
