import { groupBy } from '../../lists';
import { tellingFields } from '../naming';
import { cellText, type Sheet } from '../sheets/sheet';
import { valueAt } from '../values';

/** The sets of fields by which a row of this sheet is known, the surest first. */
export function keysOf({ steps, row }: Sheet): string[][] {
  const naming = ['id', 'code', 'name'].filter((field) => field in row.fields!);
  return [...naming.map((field) => [field]), tellingFields(steps)].filter(
    (key) => key !== undefined,
  );
}

/** For each given row, the place of the old row that it stands for. No old row is taken twice. */
export function matchRows(
  old: readonly unknown[],
  given: readonly unknown[],
  keys: readonly string[][],
): (number | undefined)[] {
  const places: (number | undefined)[] = given.map(() => undefined);
  const free = new Set(old.keys());
  for (const fields of keys) {
    const keyOf = (row: unknown): string =>
      fields.map((field) => cellText(valueAt(row, [field])).toLowerCase()).join('\n');
    const waiting = groupBy(free, (place) => keyOf(old[place]));
    given.forEach((row, index) => {
      const place = (places[index] ??= waiting.get(keyOf(row))?.shift());
      if (place !== undefined) free.delete(place);
    });
  }
  return places;
}
