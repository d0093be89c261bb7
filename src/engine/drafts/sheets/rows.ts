import { keepInStep } from '../in-step';
import { listAt, valueAt, withValue, type DataSet, type Path } from '../values';
import { isObject } from '../../same';
import { blankOf } from './fields';
import type { Workbook } from './sheet';

/** Links name rows by code, so that of a removed row, which `base` still has, is never given out again. */
export function nextCode(...lists: (readonly unknown[])[]): number {
  const codes = lists.flat().map((row) => Number(valueAt(row, ['code'])) || 0);
  return codes.reduce((highest, code) => Math.max(highest, code), 0) + 1;
}

/** `text`, then "text 2", "text 3"…, leaving out those that are taken. */
function* unusedNames(
  text: string,
  separator: string,
  taken: readonly unknown[],
): Generator<string, never> {
  const used = new Set(taken);
  if (!used.has(text)) yield text;
  const [, stem, joint] = /^(.*?)(?:(\D)\d+)?$/s.exec(text)!;
  for (let number = 2; ; number++) {
    const candidate = `${stem}${joint ?? separator}${number}`;
    if (candidate !== text && !used.has(candidate)) yield candidate;
  }
}

export function unused(text: string, separator: string, taken: readonly unknown[]): string {
  return unusedNames(text, separator, taken).next().value;
}

/** Rows for the end of a list: copies of `model`, or of the last, with what must differ changed. */
export function freshRows(
  { base, data, sheet }: Workbook,
  list: Path,
  count: number,
  model = listAt(data, list).at(-1),
): Record<string, unknown>[] {
  const rows = listAt(data, list);
  const original = (isObject(model) ? model : blankOf(sheet.row)) as Record<string, unknown>;
  const column = (key: string): unknown[] => rows.map((each) => valueAt(each, [key]));
  const names = Object.entries({ id: '-', name: ' ' }).flatMap(([key, separator]) => {
    const text = original[key];
    return typeof text === 'string'
      ? [[key, unusedNames(text, separator, column(key))] as const]
      : [];
  });
  const firstId = Math.max(0, ...column('id').map((id) => Number(id) || 0)) + 1;
  const firstCode = nextCode(rows, listAt(base, list));
  return Array.from({ length: count }, (_, index) => {
    const row = { ...original };
    for (const [key, source] of names) row[key] = source.next().value;
    if (typeof row.id === 'number') row.id = firstId + index;
    if ('code' in row) row.code = firstCode + index;
    if (typeof row.rotatesTo === 'string') row.rotatesTo = null;
    if (typeof row.source === 'string') row.source = 'guess';
    return row;
  });
}

export function withRow(data: DataSet, list: Path, row: unknown): DataSet {
  return keepInStep(data, withValue(data, list, [...listAt(data, list), row]));
}

export function withoutRow(data: DataSet, row: Path): DataSet {
  const list = row.slice(0, -1);
  const rest = listAt(data, list).toSpliced(row.at(-1) as number, 1);
  return keepInStep(data, withValue(data, list, rest));
}
