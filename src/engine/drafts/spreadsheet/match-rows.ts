import { groupBy } from '../../lists';
import type { Origins } from '../pair-rows';
import { cellText } from '../sheets/sheet';
import { valueAt } from '../values';

/**
 * For each given row, the place of the old row that it stands for. No old row is taken twice. A key
 * that too many rows claim, as a mistyped id is, counts only once their other keys have been tried.
 */
export function matchRows(
  old: readonly unknown[],
  given: readonly unknown[],
  keys: readonly string[][],
): Origins {
  const places: Origins = given.map(() => undefined);
  const free = new Set(old.keys());
  const match = (fields: string[], mayCompete: boolean): void => {
    const keyOf = (row: unknown): string =>
      fields.map((field) => cellText(valueAt(row, [field])).toLowerCase()).join('\n');
    const waiting = groupBy(free, (place) => keyOf(old[place]));
    const unplaced = [...given.keys()].filter((row) => places[row] === undefined);
    for (const [key, rows] of groupBy(unplaced, (row) => keyOf(given[row]))) {
      const candidates = waiting.get(key) ?? [];
      if (rows.length > candidates.length && !mayCompete) continue;
      for (const [index, place] of candidates.slice(0, rows.length).entries()) {
        places[rows[index]!] = place;
        free.delete(place);
      }
    }
  };
  for (const fields of [keys.flat(), ...keys]) match(fields, false);
  for (const fields of keys) match(fields, true);
  return places;
}
