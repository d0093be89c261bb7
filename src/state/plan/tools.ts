import { barredTiles, footprint, footprints, tilesUnder } from '../../engine/city/buildings';
import { shifted, type Edit } from '../../engine/city/edit';
import type { PlacedBuilding, Plan } from '../../engine/city/plan';
import { startOf } from '../../engine/city/progress/standing';
import {
  planBoundsOf,
  covers,
  overlaps,
  tileKey,
  type PlanRect,
  type PlanTile,
} from '../../engine/city/tiles';
import type { CityRules } from '../../engine/data/city-schema';
import type { Point } from '../../engine/point';
import type { Pointer } from '../map/pointer';
import { rectBetween, staircase, wallTiles, type WallShape } from './strokes';

export type PlanTool =
  | { name: 'select' }
  /** Holds one new building or a pasted group, placed about tile 0, 0. */
  | { name: 'build'; held: readonly PlacedBuilding[] }
  | { name: 'wall'; type: string; shape: WallShape }
  | { name: 'erase' }
  /** Marks buildings as already standing in the game. */
  | { name: 'mark' };

export interface Tools {
  tool: PlanTool;
  /** The plan's own objects, so that an undo or a removal cannot leave it pointing at others. */
  selection: readonly PlacedBuilding[];
}

/** What releasing would do. The ghost shows it, and the release does it. */
export type Intent =
  | { kind: 'edit'; edit: Edit }
  | { kind: 'select'; buildings: readonly PlacedBuilding[]; box?: PlanRect }
  | { kind: 'erase' | 'mark'; buildings: readonly PlacedBuilding[] };

export interface Board {
  rules: CityRules;
  plan: Plan;
}

export function buildingAt({ rules, plan }: Board, tile?: PlanTile): PlacedBuilding | undefined {
  return tile && plan.buildings.findLast((building) => covers(footprint(rules, building), tile));
}

export function tileUnder({ x, y }: Point): PlanTile {
  return { x, z: y };
}

/** The buildings that a drag has passed over. A fast pointer skips tiles, so the gaps are filled. */
function swept(
  rules: CityRules,
  buildings: readonly PlacedBuilding[],
  path: readonly PlanTile[],
): PlacedBuilding[] {
  const owners = new Map(
    buildings.flatMap((building) =>
      tilesUnder(rules, [building]).map((tile) => [tileKey(tile), building]),
    ),
  );
  const tiles = path.flatMap((tile, index) => staircase(path[index - 1] ?? tile, tile));
  return [...new Set(tiles.flatMap((tile) => owners.get(tileKey(tile)) ?? []))];
}

export function indexesOf(plan: Plan, buildings: readonly PlacedBuilding[]): number[] {
  const wanted = new Set(buildings);
  return plan.buildings.flatMap((building, index) => (wanted.has(building) ? [index] : []));
}

/** The build tool, holding these buildings by their middle. */
export function holding(rules: CityRules, buildings: readonly PlacedBuilding[]): PlanTool {
  const { x, z, width, depth } = planBoundsOf(footprints(rules, buildings));
  const [dx, dz] = [-x - ((width - 1) >> 1), -z - ((depth - 1) >> 1)];
  return { name: 'build', held: buildings.map((building) => shifted(building, dx, dz)) };
}

export function intentOf(
  board: Board,
  { tool, selection }: Tools,
  pointer: Pointer,
): Intent | undefined {
  if (!pointer.cursor) return undefined;
  const { rules, plan } = board;
  const cursor = tileUnder(pointer.cursor);
  const path = pointer.drag?.map(tileUnder) ?? [cursor];
  const from = path[0]!;
  switch (tool.name) {
    case 'build':
      return build(tool.held.map((building) => shifted(building, cursor.x, cursor.z)));
    case 'wall': {
      const tiles = unwalled(board, wallTiles(tool.shape, from, cursor));
      return build(tiles.map(({ x, z }) => ({ type: tool.type, x, z })));
    }
    case 'erase':
      return { kind: 'erase', buildings: swept(rules, plan.buildings, path) };
    case 'mark': {
      // What stands but is no longer planned can be unmarked too.
      const standing = startOf(rules, plan)?.buildings ?? [];
      return { kind: 'mark', buildings: swept(rules, [...standing, ...plan.buildings], path) };
    }
    case 'select': {
      if (!pointer.drag) return undefined;
      const adds = pointer.drag[0]!.shift;
      const hit = buildingAt(board, from);
      if (adds || !hit) return boxIntent(board, adds ? selection : [], rectBetween(from, cursor));
      const buildings = selection.includes(hit) ? selection : [hit];
      const [dx, dz] = [cursor.x - from.x, cursor.z - from.z];
      if (dx === 0 && dz === 0) return { kind: 'select', buildings };
      return { kind: 'edit', edit: { kind: 'move', indexes: indexesOf(plan, buildings), dx, dz } };
    }
  }
}

function build(buildings: PlacedBuilding[]): Intent | undefined {
  return buildings.length > 0 ? { kind: 'edit', edit: { kind: 'build', buildings } } : undefined;
}

/** A new wall runs through the walls and gates that it meets. */
function unwalled({ rules, plan }: Board, tiles: PlanTile[]): PlanTile[] {
  const barred = new Set(barredTiles(rules, plan.buildings).map(tileKey));
  return tiles.filter((tile) => !barred.has(tileKey(tile)));
}

function boxIntent(
  { rules, plan }: Board,
  keeps: readonly PlacedBuilding[],
  box: PlanRect,
): Intent {
  const isClick = box.width * box.depth === 1;
  const kept = new Set(keeps);
  const buildings = plan.buildings.filter((building) => {
    const isBoxed = overlaps(footprint(rules, building), box);
    // Shift and a click takes a selected building out again.
    return isClick ? isBoxed !== kept.has(building) : isBoxed || kept.has(building);
  });
  return { kind: 'select', buildings, box };
}
