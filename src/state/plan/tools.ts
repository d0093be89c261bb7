import { barredTiles, footprint } from '../../engine/city/buildings';
import { shifted, type Edit } from '../../engine/city/edit';
import type { PlacedBuilding, Plan } from '../../engine/city/plan';
import { startOf } from '../../engine/city/progress/standing';
import {
  boundsOf,
  covers,
  overlaps,
  tileKey,
  type PlanRect,
  type PlanTile,
} from '../../engine/city/tiles';
import type { CityRules } from '../../engine/data/city-schema';
import { rectBetween, staircase, wallTiles, type WallShape } from './strokes';

export type PlanTool =
  | { name: 'select' }
  /** Holds one new building or a pasted group, placed about tile 0, 0. */
  | { name: 'build'; held: readonly PlacedBuilding[] }
  | { name: 'wall'; type: string; shape: WallShape }
  | { name: 'erase' }
  /** Marks buildings as already standing in the game. */
  | { name: 'mark' };

/** A gesture under way. The plan does not change until it is released, so Escape leaves no trace. */
export type Drag =
  | { name: 'placing' }
  | { name: 'drawing'; from: PlanTile }
  | { name: 'boxing'; from: PlanTile; keeps: readonly PlacedBuilding[] }
  | { name: 'moving'; from: PlanTile; buildings: readonly PlacedBuilding[] }
  | { name: 'sweeping'; swept: readonly PlacedBuilding[] };

export interface Tools {
  tool: PlanTool;
  drag?: Drag;
  cursor?: PlanTile;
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

/** Marking also reaches what stands but is no longer planned, so that it can be unmarked. */
function targetAt(board: Board, tool: PlanTool, tile: PlanTile): PlacedBuilding | undefined {
  const { rules, plan } = board;
  const standing = tool.name === 'mark' ? (startOf(rules, plan)?.buildings ?? []) : [];
  return buildingAt(
    { ...board, plan: { ...plan, buildings: [...standing, ...plan.buildings] } },
    tile,
  );
}

export function indexesOf(plan: Plan, buildings: readonly PlacedBuilding[]): number[] {
  const wanted = new Set(buildings);
  return plan.buildings.flatMap((building, index) => (wanted.has(building) ? [index] : []));
}

/** The build tool, holding these buildings by their middle. */
export function holding(rules: CityRules, buildings: readonly PlacedBuilding[]): PlanTool {
  const { x, z, width, depth } = boundsOf(buildings.map((building) => footprint(rules, building)));
  const [dx, dz] = [-x - ((width - 1) >> 1), -z - ((depth - 1) >> 1)];
  return { name: 'build', held: buildings.map((building) => shifted(building, dx, dz)) };
}

export function press(board: Board, tools: Tools, cursor: PlanTile, adds = false): Tools {
  return { ...tools, cursor, drag: dragFrom(board, tools, cursor, adds) };
}

function dragFrom(board: Board, { tool, selection }: Tools, from: PlanTile, adds: boolean): Drag {
  const hit = targetAt(board, tool, from);
  switch (tool.name) {
    case 'build':
      return { name: 'placing' };
    case 'wall':
      return { name: 'drawing', from };
    case 'erase':
    case 'mark':
      return { name: 'sweeping', swept: hit ? [hit] : [] };
    case 'select':
      if (adds || !hit) return { name: 'boxing', from, keeps: adds ? selection : [] };
      return { name: 'moving', from, buildings: selection.includes(hit) ? selection : [hit] };
  }
}

export function point(board: Board, tools: Tools, cursor: PlanTile): Tools {
  const { tool, drag, cursor: last = cursor } = tools;
  if (drag?.name !== 'sweeping') return { ...tools, cursor };
  // A fast pointer skips tiles between two events.
  const passed = staircase(last, cursor).flatMap((tile) => targetAt(board, tool, tile) ?? []);
  return { ...tools, cursor, drag: { ...drag, swept: [...new Set([...drag.swept, ...passed])] } };
}

export function intentOf(board: Board, { tool, drag, cursor }: Tools): Intent | undefined {
  if (!cursor) return undefined;
  switch (tool.name) {
    case 'build':
      return build(tool.held.map((building) => shifted(building, cursor.x, cursor.z)));
    case 'wall': {
      const tiles = wallTiles(tool.shape, drag?.name === 'drawing' ? drag.from : cursor, cursor);
      return build(unwalled(board, tiles).map(({ x, z }) => ({ type: tool.type, x, z })));
    }
    case 'erase':
    case 'mark': {
      const hit = targetAt(board, tool, cursor);
      return {
        kind: tool.name,
        buildings: drag?.name === 'sweeping' ? drag.swept : hit ? [hit] : [],
      };
    }
    case 'select':
      return drag && selectIntent(board, drag, cursor);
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

function selectIntent(board: Board, drag: Drag, cursor: PlanTile): Intent | undefined {
  const { rules, plan } = board;
  if (drag.name === 'moving') {
    const [dx, dz] = [cursor.x - drag.from.x, cursor.z - drag.from.z];
    const indexes = indexesOf(plan, drag.buildings);
    if (indexes.length === 0) return undefined;
    if (dx === 0 && dz === 0) return { kind: 'select', buildings: drag.buildings };
    return { kind: 'edit', edit: { kind: 'move', indexes, dx, dz } };
  }
  if (drag.name !== 'boxing') return undefined;
  const box = rectBetween(drag.from, cursor);
  const isClick = box.width * box.depth === 1;
  const kept = new Set(drag.keeps);
  const buildings = plan.buildings.filter((building) => {
    const isBoxed = overlaps(footprint(rules, building), box);
    // Shift and a click takes a selected building out again.
    return isClick ? isBoxed !== kept.has(building) : isBoxed || kept.has(building);
  });
  return { kind: 'select', buildings, box };
}

/** Each Escape undoes one thing: the gesture, then the tool, then the selection. */
export function escape(tools: Tools): Tools {
  if (tools.drag) return { ...tools, drag: undefined };
  return tools.tool.name === 'select'
    ? { ...tools, selection: [] }
    : { ...tools, tool: { name: 'select' } };
}
