import { identifier } from '../documents/fields';
import { idsFor, placesOf, REFERENCES, type Reference } from './references';
import { listAt, valueAt, withValue, type DataSet } from './values';

/** Makes the edits that follow from rows being added or removed, so that a designer need not. */
export function keepInStep(before: DataSet, after: DataSet): DataSet {
  const figures = REFERENCES.filter(({ neutral }) => neutral !== undefined);
  const withFigures = figures.reduce((data, each) => figureForEachId(before, data, each), after);
  return withoutLostRotations(before, maximumForEachRank(before, withFigures));
}

/** A new city rank starts with the maxima of the rank before it. */
function maximumForEachRank(before: DataSet, after: DataSet): DataSet {
  const { length } = listAt(after, ['city-ranks.json']);
  if (length === 0 || length === listAt(before, ['city-ranks.json']).length) return after;
  return placesOf(after, ['buildings.json', '*', 'maxByCityRank']).reduce((data, path) => {
    const maxima = listAt(data, path);
    const fitted = Array.from({ length }, (_, rank) => maxima[rank] ?? maxima.at(-1) ?? 0);
    return withValue(data, path, fitted);
  }, after);
}

function figureForEachId(before: DataSet, after: DataSet, reference: Reference): DataSet {
  const [old, ids] = [idsFor(before, reference), idsFor(after, reference)];
  if (old.join() === ids.join()) return after;
  // Where one id has taken the place of another, it is the same row, and its figures go with it.
  const former = (index: number): string[] =>
    old.length === ids.length && !ids.includes(old[index]!) ? [old[index]!] : [];
  return placesOf(after, reference.field).reduce((data, path) => {
    const figures = ids.flatMap((id, index) => {
      const known = [id, ...former(index)].map((key) => valueAt(data, [...path, key]));
      // A stray row, such as a spreadsheet's totals, must not put errors into other rows.
      const figure =
        known[0] ?? known[1] ?? (identifier.safeParse(id).success ? reference.neutral : undefined);
      return figure === undefined ? [] : [[id, figure]];
    });
    return withValue(data, path, Object.fromEntries(figures));
  }, after);
}

function withoutLostRotations(before: DataSet, after: DataSet): DataSet {
  const reference = REFERENCES.find(({ field }) => field.includes('rotatesTo'))!;
  const ids = idsFor(after, reference);
  if (listAt(after, reference.to).length >= listAt(before, reference.to).length) return after;
  return placesOf(after, reference.field)
    .filter((path) => !ids.includes(valueAt(after, path) as string))
    .reduce((data, path) => withValue(data, path, null), after);
}
