import type { PlacedBuilding } from '../../city/plan';
import type { Point, Rect, Tile } from './tiles';

/** What a tile is made of. Everything from Ground up can be walked on. */
export const Surface = { Rock: 0, Water: 1, Wall: 2, Ground: 3, Road: 4, Safe: 5 } as const;

export type StructureKind = 'gate' | 'statue' | 'tower' | 'wall' | 'building';

export interface Structure extends Point {
  kind: StructureKind;
  /** Counts from 1 within its kind. */
  id: number;
  /** "Gate 5", "Guard Tower 2". */
  name: string;
  /** Which wall a castle gate is in: "outer". */
  wall?: string;
  area: Rect;
  /** Whether it bars its tiles while it stands. A castle statue does not. */
  solid: boolean;
  /** Gates and statues have none here: theirs follows from their upgrades. */
  health?: number;
  /** What to draw, in a besieged city. */
  building?: PlacedBuilding;
}

export interface Warp {
  from: Rect;
  to: Rect;
}

/** The one shape that the castle, an imported terrain, a planned city and a test's map compile to. */
export interface Battlefield {
  /** The part of the 256 × 256 map that is in use. */
  bounds: Rect;
  surface: Uint8Array;
  /** For each tile, a row of the terrain table. */
  terrain: Uint8Array;
  structures: Structure[];
  switches: Point[];
  crown: Point;
  warps: Warp[];
  attackerSpawn: Rect;
  defenderSpawn: Rect;
  /** True for our own drawing of the castle, whose ground differs in detail from the game's. */
  approximate: boolean;
  /** Set for a besieged plan, which has its own coordinates, currency and words. */
  isCity?: boolean;
}

export function isWalkable({ surface }: Pick<Battlefield, 'surface'>, tile: Tile): boolean {
  return surface[tile]! >= Surface.Ground;
}

/** The structure's place in the battlefield's list, or -1. */
export function findStructure(field: Battlefield, kind: StructureKind, id: number): number {
  return field.structures.findIndex((entry) => entry.kind === kind && entry.id === id);
}
