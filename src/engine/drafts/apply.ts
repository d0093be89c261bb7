import { CASTLE_FILE } from '../data/castle-schema';
import type { ReadDataFile } from '../data/tables';
import { parseJson } from '../documents/json';
import type { Change, Draft, PathStep } from './draft';
import { idOf, listAt, valueAt, withValue, type DataSet, type Path } from './values';
import { isObject, isSame } from '../same';

export interface Applied {
  data: DataSet;
  /** Changes to something that the data no longer has. They do nothing. */
  stranded: Change[];
  /** Changes to a value that the data has changed too. The draft's value wins. */
  contested: Change[];
}

/** A change that the data already holds does nothing, so a draft stays sound once it has shipped. */
export function applyChanges(base: DataSet, changes: readonly Change[]): Applied {
  const applied: Applied = { data: base, stranded: [], contested: [] };
  for (const change of changes) {
    const path = locate(applied.data, change.path);
    const isOverruling = !!path && isContested(valueAt(applied.data, path), change);
    const next =
      isOverruling && isInDrawing(change) ? undefined : applyChange(applied.data, change, path);
    if (!next) applied.stranded.push(change);
    else {
      if (isOverruling) applied.contested.push(change);
      applied.data = next;
    }
  }
  return applied;
}

/** A data folder as the draft leaves it. */
export function readUnder({ changes }: Draft, read: ReadDataFile): ReadDataFile {
  return async (file) => {
    const text = await read(file);
    const own = changes.filter(({ path }) => path[0] === file);
    if (own.length === 0) return text;
    return JSON.stringify(applyChanges({ [file]: parseJson(file, text) }, own).data[file]);
  };
}

/** The path with positions in place of ids; nothing if it leads nowhere. */
function locate(data: DataSet, steps: readonly PathStep[]): Path | undefined {
  const path: (string | number)[] = [];
  for (const step of steps) {
    const isId = typeof step === 'object';
    path.push(isId ? listAt(data, path).findIndex((row) => idOf(row) === step.id) : step);
  }
  return valueAt(data, path) === undefined ? undefined : path;
}

/** A shape has only its position to name it, so another value there means another shape. */
function isInDrawing({ path }: Change): boolean {
  return path[0] === CASTLE_FILE && path[1] === 'drawing' && path.length > 2;
}

function isContested(found: unknown, change: Change): boolean {
  if (change.op === 'set') {
    return change.was !== undefined && !isSame(found, change.was) && !isSame(found, change.value);
  }
  // A row that is added at a position goes in beside the one that is there.
  const overwrites = change.op === 'add' && typeof change.path.at(-1) !== 'number';
  return overwrites && !isSame(found, change.value);
}

/** `path` is where the change leads, if anything is there. */
function applyChange(data: DataSet, change: Change, path?: Path): DataSet | undefined {
  if (change.op === 'add' || change.op === 'remove') {
    const holder = change.path.length > 1 && locate(data, change.path.slice(0, -1));
    const changed = holder && addOrRemove(valueAt(data, holder), change, path);
    return changed ? withValue(data, holder, changed) : undefined;
  }
  if (!path) return undefined;
  if (change.op === 'set') return withValue(data, path, change.value ?? null);
  if (!Array.isArray(valueAt(data, path))) return undefined;
  const places = new Map<unknown, number>(change.ids.map((id, index) => [id, index]));
  const placeOf = (row: unknown): number => places.get(idOf(row)) ?? change.ids.length;
  const rows = listAt(data, path).toSorted((a, b) => placeOf(a) - placeOf(b));
  return withValue(data, path, rows);
}

function addOrRemove(
  holder: unknown,
  change: Change & { op: 'add' | 'remove' },
  path?: Path,
): unknown {
  const step = change.path.at(-1)!;
  const added = change.op === 'add' ? [change.value ?? null] : [];
  if (typeof step === 'string') return isObject(holder) && withValue(holder, [step], added[0]);
  if (!Array.isArray(holder)) return undefined;
  if (typeof step === 'object') {
    return holder.toSpliced(Number(path?.at(-1) ?? holder.length), 1, ...added);
  }
  const { length = holder.length } = change;
  if (change.op === 'add') {
    if (length === holder.length) return holder.toSpliced(step, 0, ...added);
    return isSame(holder[step], change.value) && holder;
  }
  // A list that is shorter already has lost this row, unless it still holds it.
  if (holder.length < length)
    return !holder.some((row) => isObject(row) && isSame(row, change.was)) && holder;
  return (
    (change.was === undefined || isSame(holder[step], change.was)) && holder.toSpliced(step, 1)
  );
}
