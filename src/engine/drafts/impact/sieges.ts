import type { Scenario } from '../../siege/scenario';
import type { Difference } from '../diff';
import { CITY, isInArea, SIEGE } from '../registry';

/** Whether the scenario's battles read a table that differs. Only a city's siege reads the city's. */
export function isFoughtWith({ map }: Scenario, differences: readonly Difference[]): boolean {
  return differences.some(
    ({ at }) => isInArea(SIEGE, at) || (map.kind === 'city' && isInArea(CITY, at)),
  );
}
