import { lowestBy } from '../../lists';
import { landmarkAt, isTarget } from '../landmarks';
import { findStructure, type Battlefield } from '../map/battlefield';
import { formatPoint } from '../map/coordinates';
import type { Point } from '../map/tiles';
import type { Structure, StructureKind } from '../model/structure';

const SIDES: Record<number, string[] | undefined> = {
  2: ['left', 'right'],
  3: ['left', 'centre', 'right'],
};
/** A place this many tiles from a landmark, or fewer, is named after it. */
const NEAR = 12;

/** "Gate 5 (outer wall, centre)", "Statue 3 (outer yard, left)", or in a city "Gate 2 (north)". */
export function structureTitle(field: Battlefield, structure: Structure): string {
  const where = isTarget(structure) && whereaboutsOf(field, structure);
  return where ? `${structure.name} (${where})` : structure.name;
}

export function titleById(field: Battlefield, kind: StructureKind, id: number): string {
  const structure = field.structures[findStructure(field, kind, id)];
  return structure ? structureTitle(field, structure) : `${kind} ${id}`;
}

/** "at Gate 5", "near the crown", or far from any landmark "at 104, 96". */
export function atOrNear(field: Battlefield, point: Point): string {
  const at = landmarkAt(field, point);
  const near = at ?? landmarkAt(field, point, NEAR);
  return `${near && !at ? 'near' : 'at'} ${near?.name ?? formatPoint(field, point)}`;
}

/** "the outer wall", or "a wall" on a map whose walls have no names. */
export function wallNear(field: Battlefield, point: Point): string {
  const gates = field.structures.filter(({ wall }) => wall);
  const gate = lowestBy(gates, ({ y }) => Math.abs(y - point.y));
  return gate && Math.abs(gate.y - point.y) <= NEAR ? `the ${gate.wall} wall` : 'a wall';
}

/** Left and right are as the map shows them, which is also as the attackers see them. */
export function whereaboutsOf(field: Battlefield, structure: Structure): string {
  if (field.isCity) return compassPoint(field.crown, structure);
  const zone = zoneOf(field, structure);
  const row = field.structures
    .filter((other) => other.kind === structure.kind && zoneOf(field, other) === zone)
    .toSorted((a, b) => a.x - b.x);
  const side = SIDES[row.length]?.[row.findIndex(({ id }) => id === structure.id)];
  return [zone, side].filter(Boolean).join(', ');
}

/** A gate's wall, or the yard behind the last wall that the attackers pass on their way to a statue. */
function zoneOf({ structures }: Battlefield, { wall, y }: Structure): string | undefined {
  if (wall) return `${wall} wall`;
  const passed = structures.filter((gate) => gate.wall && gate.y < y);
  const last = lowestBy(passed, (gate) => y - gate.y);
  return last && `${last.wall} yard`;
}

function compassPoint(from: Point, to: Point): string {
  const [across, up] = [to.x - from.x, to.y - from.y];
  return [
    2 * Math.abs(up) > Math.abs(across) && (up > 0 ? 'north' : 'south'),
    2 * Math.abs(across) > Math.abs(up) && (across > 0 ? 'east' : 'west'),
  ]
    .filter(Boolean)
    .join('-');
}
