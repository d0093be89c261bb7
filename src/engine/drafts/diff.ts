import { isObject, isSame } from '../same';
import type { Change, PathStep } from './draft';
import { counterOf } from './naming';
import { pairRows, type Origins } from './pair-rows';
import { idOf, valueAt, type DataSet, type Path } from './values';

/** One thing that a designer did. */
export interface Difference {
  op: Change['op'];
  /** Where it is in the new data. For a row that is gone, the list that held it. */
  at: Path;
  was?: unknown;
  value?: unknown;
  /** For a row that is gone, its place in the old list. */
  formerPlace?: number;
}

/** The same edits twice: as people are told of them, and as a draft stores them. */
interface Comparison {
  differences: Difference[];
  changes: Change[];
}

interface Place extends Comparison {
  path: PathStep[];
  at: Path;
}

export function differencesBetween(before: DataSet, after: DataSet): Difference[] {
  return comparisonOf(before, after).differences;
}

/** What a draft must hold to turn the one into the other. */
export function changesBetween(before: DataSet, after: DataSet): Change[] {
  return comparisonOf(before, after).changes;
}

export function comparisonOf(before: DataSet, after: DataSet): Comparison {
  const root: Place = { path: [], at: [], differences: [], changes: [] };
  compare(before, after, root);
  return root;
}

function inside(place: Place, step: PathStep, position: string | number): Place {
  return { ...place, path: [...place.path, step], at: [...place.at, position] };
}

function compare(was: unknown, value: unknown, place: Place): void {
  if (isSame(was, value)) return;
  if (isObject(was) && isObject(value)) {
    for (const key of new Set([...Object.keys(was), ...Object.keys(value)])) {
      compare(valueAt(was, [key]), valueAt(value, [key]), inside(place, key, key));
    }
  } else if (!Array.isArray(was) || !Array.isArray(value)) replace(was, value, place);
  else if (hasIds(was) && hasIds(value)) compareById(was, value, place);
  else {
    const origins = originsOf(place.at, was, value);
    if (origins) compareByOrigin(was, value, origins, place);
    else replace(was, value, place);
  }
}

function replace(was: unknown, value: unknown, { path, at, differences, changes }: Place): void {
  let change: Change = { op: 'set', path, was, value };
  if (value === undefined) change = { op: 'remove', path, was };
  if (was === undefined) change = { op: 'add', path, value };
  changes.push(change);
  differences.push({ op: change.op, at, was, value });
}

function hasIds(rows: unknown[]): boolean {
  const ids = new Set(rows.map(idOf));
  return ids.size === rows.length && !ids.has(undefined);
}

function isReordered(origins: Origins): boolean {
  const kept = origins.filter((origin) => origin !== undefined);
  return kept.some((origin, index) => origin < (kept[index - 1] ?? 0));
}

function compareById(before: unknown[], after: unknown[], place: Place): void {
  const { path, at, differences, changes } = place;
  const old = new Map(before.map((row, index) => [idOf(row)!, index]));
  const ids = after.map((row) => idOf(row)!);
  const origins = ids.map((id) => old.get(id));
  const staying = new Set(ids);
  for (const [id, formerPlace] of old) {
    if (staying.has(id)) continue;
    changes.push({ op: 'remove', path: [...path, { id }] });
    differences.push({ op: 'remove', at, was: before[formerPlace], formerPlace });
  }
  for (const [index, id] of ids.entries()) {
    compare(before[origins[index] ?? -1], after[index], inside(place, { id }, index));
  }
  const withNewRowsLast = [...new Set([...old.keys(), ...ids])].filter((id) => staying.has(id));
  if (!isSame(withNewRowsLast, ids)) changes.push({ op: 'order', path, ids });
  if (isReordered(origins)) differences.push({ op: 'order', at });
}

/** Nothing for a list that is one value, as a list of words is. */
function originsOf(list: Path, before: unknown[], after: unknown[]): Origins | undefined {
  const byPosition = after.map((_, index) => (index < before.length ? index : undefined));
  if (before.some(isObject) || after.some(isObject)) {
    // Rank 2 is rank 2 whatever its figures, unless a rank has come or gone.
    const isNumbered = counterOf(list) && before.length === after.length;
    return isNumbered ? byPosition : pairRows(list, before, after);
  }
  const isFigures = before.every((item) => typeof item === 'number');
  return isFigures && after.length >= before.length ? byPosition : undefined;
}

function compareByOrigin(
  before: unknown[],
  after: unknown[],
  origins: Origins,
  place: Place,
): void {
  const { path, at, differences } = place;
  const kept = new Set(origins);
  const gone = [...before.keys()].filter((index) => !kept.has(index));
  // Whether the game's data already has a change by position is told from the list's length.
  // A new order, or rows both added and removed, may keep the length, so such a list is stored whole.
  const isWhole = isReordered(origins) || (gone.length > 0 && kept.has(undefined));
  if (isWhole) place.changes.push({ op: 'set', path, was: before, value: after });
  const changes = isWhole ? [] : place.changes;

  let { length } = before;
  for (const [done, formerPlace] of gone.entries()) {
    const was = before[formerPlace];
    changes.push({ op: 'remove', path: [...path, formerPlace - done], length: length--, was });
    differences.push({ op: 'remove', at, was, formerPlace });
  }
  for (const [index, value] of after.entries()) {
    if (origins[index] !== undefined) continue;
    changes.push({ op: 'add', path: [...path, index], length: length++, value });
    differences.push({ op: 'add', at: [...at, index], value });
  }
  for (const [index, origin] of origins.entries()) {
    if (origin === undefined) continue;
    compare(before[origin], after[index], inside({ ...place, changes }, index, index));
  }
  if (isReordered(origins)) differences.push({ op: 'order', at });
}
