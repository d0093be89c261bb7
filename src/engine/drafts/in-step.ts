import { followClasses } from './follow-classes';
import { pairRows } from './pair-rows';
import { idsFor, placesOf, REFERENCES } from './references';
import { listAt, valueAt, withValue, type DataSet } from './values';

const CITY_RANKS = ['city-ranks.json'];

/** Makes the edits that follow from rows being added or removed, so that a designer need not. */
export function keepInStep(before: DataSet, after: DataSet): DataSet {
  return withoutLostRotations(before, followCityRanks(before, followClasses(before, after)));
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

function withoutLostRotations(before: DataSet, after: DataSet): DataSet {
  const reference = REFERENCES.find(({ field }) => field.includes('rotatesTo'))!;
  const ids = idsFor(after, reference);
  if (listAt(after, reference.to).length >= listAt(before, reference.to).length) return after;
  return mapPlaces(after, reference.field, (id) => (ids.includes(id as string) ? id : null));
}
