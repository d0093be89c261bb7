import { keepInStep } from '../in-step';
import { isObject, listAt, valueAt, withValue, type DataSet, type Path } from '../values';
import { blankOf } from './fields';
import type { Sheet } from './sheet';

/** Links name rows by code, so that of a removed row, which `base` still has, is never given out again. */
export function nextCode(...lists: (readonly unknown[])[]): number {
  const codes = lists.flat().map((row) => Number(valueAt(row, ['code'])) || 0);
  return codes.reduce((highest, code) => Math.max(highest, code), 0) + 1;
}

/** `text`, or else the first of "text 2", "text 3"… that is not taken. */
export function unused(text: string, separator: string, taken: readonly unknown[]): string {
  const used = new Set(taken);
  if (!used.has(text)) return text;
  const [, stem, joint] = /^(.*?)(?:(\D)\d+)?$/s.exec(text)!;
  for (let number = 2; ; number++) {
    const candidate = `${stem}${joint ?? separator}${number}`;
    if (!used.has(candidate)) return candidate;
  }
}

/** A row for the end of a list: a copy of `model`, or of the last, with what must differ changed. */
export function freshRow(
  { base, data }: { base: DataSet; data: DataSet },
  sheet: Sheet,
  list: Path,
  model = listAt(data, list).at(-1),
): Record<string, unknown> {
  const rows = listAt(data, list);
  const row = { ...(isObject(model) ? model : (blankOf(sheet.row) as object)) } as Record<
    string,
    unknown
  >;
  const column = (key: string): unknown[] => rows.map((each) => valueAt(each, [key]));
  for (const [key, separator] of Object.entries({ id: '-', name: ' ' })) {
    if (typeof row[key] === 'string') row[key] = unused(row[key], separator, column(key));
  }
  if (typeof row.id === 'number')
    row.id = Math.max(0, ...column('id').map((id) => Number(id) || 0)) + 1;
  if ('code' in row) row.code = nextCode(rows, listAt(base, list));
  if (typeof row.rotatesTo === 'string') row.rotatesTo = null;
  return row;
}

export function withRow(data: DataSet, list: Path, row: unknown): DataSet {
  return keepInStep(data, withValue(data, list, [...listAt(data, list), row]));
}

export function withoutRow(data: DataSet, row: Path): DataSet {
  const list = row.slice(0, -1);
  const rest = listAt(data, list).toSpliced(row.at(-1) as number, 1);
  return keepInStep(data, withValue(data, list, rest));
}
