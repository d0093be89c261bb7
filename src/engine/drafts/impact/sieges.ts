import type { Scenario } from '../../siege/scenario';
import type { Difference } from '../diff';
import { CITY, SIEGE } from '../registry';

/** Whether the scenario's battles read a table that differs. Only a city's siege reads the city's. */
export function isFoughtWith({ map }: Scenario, differences: readonly Difference[]): boolean {
  const tables = map.kind === 'city' ? [...SIEGE.tables, ...CITY.tables] : SIEGE.tables;
  return tables.some(({ file }) => differences.some(({ at }) => at[0] === file));
}
