import { identifier } from '../documents/fields';
import { pairRows } from './pair-rows';
import { idsFor, placesOf, REFERENCES, type TableReference } from './references';
import { idOf, listAt, valueAt, withValue, type DataSet } from './values';

const CITY_RANKS = ['city-ranks.json'];

/** Makes the edits that follow from rows being added or removed, so that a designer need not. */
export function keepInStep(before: DataSet, after: DataSet): DataSet {
  const figures = REFERENCES.filter(({ neutral }) => neutral !== undefined);
  const withFigures = figures.reduce((data, each) => figureForEachId(before, data, each), after);
  return withoutLostRotations(before, followCityRanks(before, withFigures));
}

/** Maxima and unlocks stay with their city rank when its number changes. */
function followCityRanks(before: DataSet, after: DataSet): DataSet {
  const [old, ranks] = [listAt(before, CITY_RANKS), listAt(after, CITY_RANKS)];
  if (ranks.length === 0 || ranks.length === old.length) return after;
  const origins = pairRows(CITY_RANKS, old, ranks);
  const fitted = (maxima: unknown): unknown[] => {
    // A new rank starts with the maximum of the rank before it.
    let latest: unknown = 0;
    return origins.map((origin) => (latest = valueAt(maxima, [origin ?? -1]) ?? latest));
  };
  // What a removed rank unlocked comes with the next one.
  const renumbered = (rank: unknown): unknown =>
    origins.findIndex((origin) => origin !== undefined && origin + 1 >= Number(rank)) + 1 || rank;
  const withMaxima = mapPlaces(after, ['buildings.json', '*', 'maxByCityRank'], fitted);
  return mapPlaces(withMaxima, ['buildings.json', '*', 'ranks', '*', 'cityRank'], renumbered);
}

function mapPlaces(
  data: DataSet,
  field: readonly string[],
  change: (value: unknown) => unknown,
): DataSet {
  return placesOf(data, field).reduce(
    (result, path) => withValue(result, path, change(valueAt(result, path))),
    data,
  );
}

function figureForEachId(before: DataSet, after: DataSet, reference: TableReference): DataSet {
  const [oldRows, rows] = [listAt(before, reference.to), listAt(after, reference.to)];
  const [old, ids] = [oldRows.map(idOf), idsFor(after, reference)];
  // While an id is repeated or missing, the figures of the one that it hides wait for it.
  if (old.join() === ids.join() || ids.length < rows.length) return after;
  const origins = pairRows(reference.to, oldRows, rows);
  return mapPlaces(after, reference.field, (held) => {
    const orphans = Object.keys(Object(held)).filter((key) => !ids.includes(key));
    const figures = ids.flatMap((id, index) => {
      // A row that only has a new id takes its figures with it.
      const former = old[origins[index] ?? -1];
      const formerKey =
        former === undefined ? undefined : (orphans.find((key) => key === former) ?? orphans[0]);
      // A stray row, such as a spreadsheet's totals, must not put errors into other rows.
      const figure =
        valueAt(held, [id]) ??
        (formerKey === undefined ? undefined : valueAt(held, [formerKey])) ??
        (identifier.safeParse(id).success ? reference.neutral : undefined);
      return figure === undefined ? [] : [[id, figure]];
    });
    return Object.fromEntries(figures);
  });
}

function withoutLostRotations(before: DataSet, after: DataSet): DataSet {
  const reference = REFERENCES.find(({ field }) => field.includes('rotatesTo'))!;
  const ids = idsFor(after, reference);
  if (listAt(after, reference.to).length >= listAt(before, reference.to).length) return after;
  return placesOf(after, reference.field)
    .filter((path) => !ids.includes(valueAt(after, path) as string))
    .reduce((data, path) => withValue(data, path, null), after);
}
