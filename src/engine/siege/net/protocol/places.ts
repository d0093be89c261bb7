import { lowestBy } from '../../../lists';
import type { Battlefield } from '../../map/battlefield';
import { distanceBetween, tileOf, type Rect } from '../../map/tiles';
import type { MapStructure } from './packets';

type Field = Pick<Battlefield, 'structures'>;

/** Another server may have moved a gate by a tile or two. */
const SAME_STRUCTURE_WITHIN = 3;

/** The place in the battlefield's list of the structure that a packet means, or -1. */
export function placeOf({ structures }: Field, told: MapStructure): number {
  const distanceTo = (index: number): number => {
    const structure = structures[index]!;
    const distance = distanceBetween(tileOf(structure), tileOf(told));
    return structure.kind === told.kind && distance <= SAME_STRUCTURE_WITHIN ? distance : Infinity;
  };
  return lowestBy(structures.keys(), distanceTo) ?? -1;
}

/** The place of the gate that covers this ground, or -1. The game also sends single tiles when a gate opens, which name no gate. */
export function placeOfArea({ structures }: Field, told: Rect): number {
  if (told.left === told.right && told.bottom === told.top) return -1;
  const sides = ['left', 'bottom', 'right', 'top'] as const;
  return structures.findIndex(
    ({ kind, area }) =>
      kind === 'gate' &&
      sides.every((side) => Math.abs(area[side] - told[side]) <= SAME_STRUCTURE_WITHIN),
  );
}
