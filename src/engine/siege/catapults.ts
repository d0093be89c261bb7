import { lowestBy } from '../lists';
import type { Battlefield, Catapult } from './map/battlefield';
import { centreOf, contains, distanceBetween, tileOf, type Point } from './map/tiles';
import type { ScriptPart } from './scenario';

export interface NumberedCatapult extends Catapult {
  number: number;
}

export function catapultsOf({ catapults = [] }: Battlefield): NumberedCatapult[] {
  return catapults.map((catapult, index) => ({ ...catapult, number: index + 1 }));
}

/** Those that the role may work. */
export function catapultsFor(field: Battlefield, part: ScriptPart): NumberedCatapult[] {
  return catapultsOf(field).filter(({ side }) => (side === 'attack') === (part === 'attacking'));
}

/** The number of the zone that holds the point. Zones overlap, so the nearest middle wins. */
export function zoneAt({ zones }: Catapult, point: Point): number | undefined {
  const zone = lowestBy(
    zones.filter((one) => contains(one, point)),
    (one) => distanceBetween(centreOf(one), tileOf(point)),
  );
  return zone && zones.indexOf(zone) + 1;
}
