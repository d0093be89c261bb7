import type { Folder } from './registry';
import { idOf, type DataSet } from './values';
import { isObject, isSame } from '../same';

/** The width at which the project's formatter breaks a line. */
const LINE_WIDTH = 100;
const TOKEN = /"(?:[^"\\]|\\.)*"|[[\]{}]|[^\s,:[\]{}"]+/g;

/** A value as a file spells it. */
interface Written {
  value: unknown;
  text: string;
  parts: Map<string | number, Written>;
}

/** The files that differ from the folder's, in which every line that need not change is kept. */
export function changedFiles(folder: Folder, data: DataSet): Record<string, string> {
  const changed = Object.entries(folder.texts).filter(
    ([file]) => !isSame(folder.data[file], data[file]),
  );
  return Object.fromEntries(
    changed.map(([file, text]) => {
      const written = spelling(text, folder.data[file]);
      return [file, text.replace(written.text, () => respell(written, data[file], '', 0))];
    }),
  );
}

/** The text is known to be JSON, so its tokens need no checking. */
function spelling(text: string, root: unknown): Written {
  const tokens = text.matchAll(TOKEN);
  const next = (): RegExpExecArray => tokens.next().value!;
  const read = (first: RegExpExecArray, value: unknown): Written => {
    const parts: Written['parts'] = new Map();
    let last = first;
    if (first[0] === '[' || first[0] === '{') {
      for (last = next(); last[0] !== ']' && last[0] !== '}'; last = next()) {
        const key: string | number = first[0] === '[' ? parts.size : JSON.parse(last[0]);
        parts.set(key, read(first[0] === '[' ? last : next(), Object(value)[key]));
      }
    }
    return { value, parts, text: text.slice(first.index, last.index + last[0].length) };
  };
  return read(next(), root);
}

/** The value in the layout of `model`. `margin` is how much else stands on its first line. */
function respell(
  model: Written | undefined,
  value: unknown,
  indent: string,
  margin: number,
): string {
  if (model && isSame(model.value, value)) return model.text;
  const isList = Array.isArray(value);
  if (!isList && !isObject(value)) return JSON.stringify(value);
  const [open, close] = isList ? '[]' : '{}';
  const entries = Object.entries(value);
  if (entries.length === 0) return `${open}${close}`;

  const guide = model?.text[0] === open && model!.parts.size > 0 ? model : undefined;
  const [, gap = isList ? '' : ' '] = /^.(\s*)/.exec(guide?.text ?? '') ?? [];
  const lineEnd = gap.includes('\r') ? '\r\n' : '\n';
  const inner = gap.includes('\n') ? gap.slice(gap.lastIndexOf('\n') + 1) : `${indent}  `;
  const modelOf = isList ? rowModels(guide) : (key: string) => guide?.parts.get(key);
  const parts = entries.map(([key, part], index) => {
    const label = isList ? '' : `${JSON.stringify(key)}: `;
    const comma = index < entries.length - 1 ? 1 : 0;
    return label + respell(modelOf(key, part), part, inner, inner.length + label.length + comma);
  });

  const line = `${open}${gap}${parts.join(', ')}${gap}${close}`;
  const wasWide = margin + (guide?.text.length ?? 0) > LINE_WIDTH + 1;
  if (!line.includes('\n') && (wasWide || margin + line.length <= LINE_WIDTH)) return line;
  const lines = parts.map((part) => inner + part).join(`,${lineEnd}`);
  return [open, lines, indent + close].join(lineEnd);
}

/** A row is laid out as it was before; a new row, like its neighbour. */
function rowModels(list?: Written): (position: string, row: unknown) => Written | undefined {
  const rows = [...(list?.parts.values() ?? [])];
  const keyOf = (row: unknown): unknown => idOf(row) ?? JSON.stringify(row);
  const known = new Map(rows.map((row) => [keyOf(row.value), row]));
  return (position, row) => known.get(keyOf(row)) ?? rows[Number(position)] ?? rows.at(-1);
}
