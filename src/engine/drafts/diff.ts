import type { Change, Step } from './draft';
import { idOf, valueAt, type DataSet, type Path } from './values';
import { isObject, isSame } from '../same';

export interface Difference {
  change: Change;
  /** Where it is in the new data. For a row that is gone, the list that held it. */
  at: Path;
}

interface Place {
  path: Step[];
  at: Path;
}

export function differencesBetween(before: DataSet, after: DataSet): Difference[] {
  return [...compare(before, after, { path: [], at: [] })];
}

/** What a draft must hold to turn the one into the other. */
export function changesBetween(before: DataSet, after: DataSet): Change[] {
  return differencesBetween(before, after).map(({ change }) => change);
}

function inside({ path, at }: Place, step: Step, position: string | number): Place {
  return { path: [...path, step], at: [...at, position] };
}

function* compare(was: unknown, value: unknown, place: Place): Generator<Difference> {
  const { path, at } = place;
  if (was === value) return;
  if (Array.isArray(was) && Array.isArray(value)) {
    yield* (hasIds(was) && hasIds(value) ? compareById : compareByPosition)(was, value, place);
  } else if (isObject(was) && isObject(value)) {
    for (const key of new Set([...Object.keys(was), ...Object.keys(value)])) {
      yield* compare(valueAt(was, [key]), valueAt(value, [key]), inside(place, key, key));
    }
  } else if (value === undefined) yield { at, change: { op: 'remove', path, was } };
  else if (was === undefined) yield { at, change: { op: 'add', path, value } };
  else yield { at, change: { op: 'set', path, was, value } };
}

function hasIds(rows: unknown[]): boolean {
  const ids = new Set(rows.map(idOf));
  return ids.size === rows.length && !ids.has(undefined);
}

function* compareById(before: unknown[], after: unknown[], place: Place): Generator<Difference> {
  const { path, at } = place;
  const old = new Map(before.map((row) => [idOf(row)!, row]));
  const ids = after.map((row) => idOf(row)!);
  const staying = new Set(ids);
  for (const id of old.keys()) {
    if (!staying.has(id)) yield { at, change: { op: 'remove', path: [...path, { id }] } };
  }
  for (const [index, id] of ids.entries()) {
    yield* compare(old.get(id), after[index], inside(place, { id }, index));
  }
  const withNewRowsLast = [...new Set([...old.keys(), ...ids])].filter((id) => staying.has(id));
  if (!isSame(withNewRowsLast, ids)) yield { at, change: { op: 'order', path, ids } };
}

function* compareByPosition(
  before: unknown[],
  after: unknown[],
  place: Place,
): Generator<Difference> {
  const growth = after.length - before.length;
  const cut = growth > 0 ? bestCut(before, after) : bestCut(after, before);
  for (let done = 0; done < -growth; done++) {
    const path = [...place.path, cut];
    const length = before.length - done;
    yield { at: place.at, change: { op: 'remove', path, length, was: before[cut + done] } };
  }
  for (let index = cut; index < cut + growth; index++) {
    const { path, at } = inside(place, index, index);
    const length = before.length + index - cut;
    yield { at, change: { op: 'add', path, length, value: after[index] } };
  }
  for (const [index, value] of after.entries()) {
    if (index >= cut && index < cut + growth) continue;
    yield* compare(
      before[index < cut ? index : index - growth],
      value,
      inside(place, index, index),
    );
  }
}

/** Where the longer list has its extra rows: the last place that leaves the most other rows equal. */
function bestCut(shorter: unknown[], longer: unknown[]): number {
  const extra = longer.length - shorter.length;
  let [best, bestGain, gain] = [0, 0, 0];
  shorter.forEach((row, index) => {
    gain += Number(isSame(row, longer[index])) - Number(isSame(row, longer[index + extra]));
    if (gain >= bestGain) [best, bestGain] = [index + 1, gain];
  });
  return best;
}
