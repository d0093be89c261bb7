import * as z from 'zod/mini';
import { TILE_COUNT, type Tile } from './tiles';
import { point, position, rectSchema, typedArray } from '../model/fields';
import { structureSchema, type StructureKind } from '../model/structure';

/** What a tile is made of. Everything from Ground up can be walked on. */
export const Surface = { Rock: 0, Water: 1, Wall: 2, Ground: 3, Road: 4, Safe: 5 } as const;

const tiles = typedArray<Uint8Array>(Uint8Array, TILE_COUNT);

const catapultSchema = z.object({
  side: z.enum(['attack', 'defence']),
  ...position,
  /** Where it can be aimed. */
  zones: z.array(rectSchema),
});

/** The one shape that the castle, an imported terrain, a planned city and a test's map compile to. */
export const battlefieldSchema = z.object({
  /** The part of the 256 × 256 map that is in use. */
  bounds: rectSchema,
  surface: tiles,
  /** For each tile, a row of the terrain table. */
  terrain: tiles,
  structures: z.array(structureSchema),
  switches: z.array(point),
  crown: point,
  warps: z.array(z.object({ from: rectSchema, to: rectSchema })),
  attackerSpawn: rectSchema,
  defenderSpawn: rectSchema,
  /** A city has no catapults, levers or Senior, and an old recording may lack them. */
  catapults: z.optional(z.array(catapultSchema)),
  levers: z.optional(z.array(point)),
  senior: z.optional(point),
  /** True for our own drawing of the castle, whose ground differs in detail from the game's. */
  approximate: z.boolean(),
  /** Set for a besieged plan, which has its own coordinates, currency and words. */
  isCity: z.optional(z.boolean()),
});

export type Battlefield = z.output<typeof battlefieldSchema>;

export type Catapult = z.output<typeof catapultSchema>;

export function isWalkable({ surface }: Pick<Battlefield, 'surface'>, tile: Tile): boolean {
  return surface[tile]! >= Surface.Ground;
}

/** The structure's place in the battlefield's list, or -1. */
export function findStructure(
  field: Pick<Battlefield, 'structures'>,
  kind: StructureKind,
  id: number,
): number {
  return field.structures.findIndex((entry) => entry.kind === kind && entry.id === id);
}
