import type { CityRules } from '../data/city-schema';
import { barredTiles, findType, footprint, isWallTile, tilesUnder } from './buildings';
import { applyEdit, checkEdit, touchedBy, type Edit } from './edit';
import type { PlacedBuilding, Plan } from './plan';
import type { Problem } from './problem';
import { covers, grownBy, overlaps, tileKey, type PlanTile } from './tiles';

/** What an edit leads to. */
export interface EditOutcome {
  edit: Edit;
  result: Plan;
  /** What the edit builds, moves or changes, as it is in the result. */
  placed: PlacedBuilding[];
  /** What it newly breaks; empty when it is allowed. */
  problems: Problem[];
}

export function outcomeOfEdit(rules: CityRules, plan: Plan, edit: Edit): EditOutcome {
  const cleared = withRoomForGates(rules, plan, edit);
  const newIndex = (index: number): number => cleared.buildings.indexOf(plan.buildings[index]!);
  const same = edit.kind === 'build' ? edit : { ...edit, indexes: edit.indexes.map(newIndex) };
  const result = applyEdit(cleared, same);
  const placed = [...touchedBy(cleared, same)].map((index) => result.buildings[index]!);
  return { edit, result, placed, problems: checkEdit(rules, cleared, same) };
}

export function givesWayTo(
  rules: CityRules,
  there: PlacedBuilding,
  coming: PlacedBuilding,
): boolean {
  return isGate(rules, coming) && findType(rules, there.type)?.role === 'wall';
}

function isGate(rules: CityRules, { type }: PlacedBuilding): boolean {
  return findType(rules, type)?.role === 'gate';
}

/** A gate takes the place of the walls under it, and those close the hole that it leaves. */
function withRoomForGates(rules: CityRules, plan: Plan, edit: Edit): Plan {
  const touched = touchedBy(plan, edit);
  const placed = applyEdit(plan, edit).buildings.filter((_, index) => touched.has(index));
  const gates = placed.filter((building) => isGate(rules, building));
  if (gates.length === 0) return plan;

  const staying = plan.buildings.filter((_, index) => !touched.has(index));
  const isUnder = (wall: PlacedBuilding, gate: PlacedBuilding): boolean =>
    givesWayTo(rules, wall, gate) && overlaps(footprint(rules, wall), footprint(rules, gate));
  const displaced = new Set(staying.filter((wall) => gates.some((gate) => isUnder(wall, gate))));
  const leaving = plan.buildings.filter((one, index) => touched.has(index) && isGate(rules, one));
  const spare = [...displaced].filter(({ type }) => isWallTile(findType(rules, type)!));
  const patches = holesLeft(rules, leaving, staying, placed)
    .slice(0, spare.length)
    .map(({ x, z }, index) => ({ ...spare[index]!, x, z }));
  const rest = plan.buildings.filter((building) => !displaced.has(building));
  return { ...plan, buildings: [...rest, ...patches] };
}

/** A gate that stood alone, touching no wall, leaves no hole. */
function holesLeft(
  rules: CityRules,
  gates: readonly PlacedBuilding[],
  staying: readonly PlacedBuilding[],
  placed: readonly PlacedBuilding[],
): PlanTile[] {
  if (gates.length === 0) return [];
  const barred = barredTiles(rules, staying);
  const inAWall = gates.filter((gate) => {
    const around = grownBy(footprint(rules, gate), 1);
    return barred.some((tile) => covers(around, tile));
  });
  const taken = new Set(tilesUnder(rules, [...staying, ...placed]).map(tileKey));
  return tilesUnder(rules, inAWall).filter((tile) => !taken.has(tileKey(tile)));
}
