import { isObject } from '../same';

/** The JSON of each table, by file name. In a draft it may have any shape at all. */
export type DataSet = Readonly<Record<string, unknown>>;

/** The way to a value in a data set: the file, then fields and positions. */
export type Path = readonly (string | number)[];

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const step of path) {
    const holds = typeof step === 'number' ? Array.isArray(value) : isObject(value);
    if (!holds || !Object.hasOwn(value as object, step)) return undefined;
    value = (value as Record<string, unknown>)[step];
  }
  return value;
}

export function listAt(root: unknown, path: Path): unknown[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

/** A copy with another value at the path. `undefined` takes a field away; a list holds null instead. */
export function withValue<T>(root: T, [step, ...rest]: Path, value: unknown): T {
  if (step === undefined) return value as T;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (typeof step === 'number') {
    const list = listAt(root, []);
    const padding = Array.from({ length: step - list.length }, () => null);
    return list.toSpliced(step, 1, ...padding, inner ?? null) as T;
  }
  const fields = { ...(isObject(root) ? root : {}), [step]: inner };
  if (inner === undefined) delete fields[step];
  return fields as T;
}

export type RowId = string | number;

export function idOf(row: unknown): RowId | undefined {
  const id = (row as { id?: unknown } | null | undefined)?.id;
  return typeof id === 'string' || typeof id === 'number' ? id : undefined;
}
