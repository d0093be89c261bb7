import { findType, footprint } from '../../engine/city/buildings';
import { applyEdit, checkEdit, touchedBy, type Edit } from '../../engine/city/edit';
import { fixesFor, type Fix } from '../../engine/city/fixes';
import type { PlacedBuilding, Plan } from '../../engine/city/plan';
import type { Problem } from '../../engine/city/problem';
import { overlaps } from '../../engine/city/tiles';
import type { Board } from './tools';

/** An edit, weighed by the engine. The ghost and the click both use this, so they always agree. */
export interface Attempt {
  edit: Edit;
  result: Plan;
  /** What the edit builds, moves or changes, as it is in the result. */
  placed: PlacedBuilding[];
  problems: Problem[];
  fixes: Fix[];
}

export function attempt(board: Board, edit: Edit): Attempt {
  const { rules } = board;
  const base = withRoomForGates(board, edit);
  const result = applyEdit(base, edit);
  const placed = [...touchedBy(base, edit)].map((index) => result.buildings[index]!);
  const problems = checkEdit(rules, base, edit);
  return { edit, result, placed, problems, fixes: fixesFor(rules, base, edit, problems) };
}

/** A gate that is put on a wall takes its place. */
function withRoomForGates({ rules, plan }: Board, edit: Edit): Plan {
  const roleOf = ({ type }: PlacedBuilding): string | undefined => findType(rules, type)?.role;
  const gates =
    edit.kind === 'build' ? edit.buildings.filter((added) => roleOf(added) === 'gate') : [];
  if (gates.length === 0) return plan;
  const isReplaced = (building: PlacedBuilding): boolean =>
    roleOf(building) === 'wall' &&
    gates.some((gate) => overlaps(footprint(rules, gate), footprint(rules, building)));
  return { ...plan, buildings: plan.buildings.filter((building) => !isReplaced(building)) };
}

export function withFix(board: Board, edit: Edit, fix: Fix): Attempt {
  if (fix.kind === 'spot') return attempt(board, fix.edit);
  const change = fix.kind === 'budget' ? { budget: fix.budget } : { cityRank: fix.cityRank };
  return attempt({ ...board, plan: { ...board.plan, ...change } }, edit);
}
