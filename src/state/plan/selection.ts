import * as z from 'zod/mini';
import { atRank, findType, isWallTile, rankOf } from '../../engine/city/buildings';
import { newBuilding } from '../../engine/city/palette';
import { planSchema, type PlacedBuilding } from '../../engine/city/plan';
import type { BuildingType, CityRules } from '../../engine/data/city-schema';
import { parseJson, validate } from '../../engine/documents/json';
import { chooseTool } from './editor';
import { holding, type Board } from './tools';

export const CLIP_FORMAT = 'bastide-buildings';
const clipSchema = z.object({
  version: z.literal(1),
  buildings: planSchema.shape.buildings.check(z.minLength(1)),
});

export function clipText(buildings: readonly PlacedBuilding[]): string {
  return JSON.stringify({ format: CLIP_FORMAT, version: 1, buildings });
}

export function readClip(text: string): PlacedBuilding[] {
  const source = 'The pasted text';
  return validate(source, clipSchema, parseJson(source, text)).buildings;
}

export function hold(rules: CityRules, buildings: readonly PlacedBuilding[]): void {
  chooseTool(holding(rules, buildings));
}

/** Walls are dragged out; all else is placed one at a time. */
export function chooseType({ rules, plan }: Board, type: BuildingType): void {
  if (isWallTile(type)) chooseTool({ name: 'wall', type: type.id, shape: 'line' });
  else hold(rules, [newBuilding(rules, type, plan.cityRank)]);
}

/** The building one rank up or down; nothing past either end. */
export function reranked(
  rules: CityRules,
  building: PlacedBuilding,
  by: 1 | -1,
): PlacedBuilding | undefined {
  const rank = rankOf(building) + by;
  const top = findType(rules, building.type)?.ranks.length ?? 1;
  return rank >= 1 && (by < 0 || rank <= top) ? atRank(building, rank) : undefined;
}
