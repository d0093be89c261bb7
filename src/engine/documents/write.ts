import type { Document } from './document';

/** A file that people can read and diff: each entry of a list, such as a building, has one line. */
export function writeDocument(document: Document): string {
  return `${block(JSON.parse(JSON.stringify(document)), '')}\n`;
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function block(value: unknown, indent: string): string {
  if (!isNested(value) || !Object.values(value).some(isNested)) return line(value);
  const inner = `${indent}  `;
  const rows = Array.isArray(value)
    ? value.map(line)
    : Object.entries(value).map(([key, field]) => `${line(key)}: ${block(field, inner)}`);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${inner}${rows.join(`,\n${inner}`)}\n${indent}${close}`;
}

function line(value: unknown): string {
  if (!isNested(value)) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(line).join(', ')}]`;
  const fields = Object.entries(value).map(([key, field]) => `${line(key)}: ${line(field)}`);
  return `{${fields.join(', ')}}`;
}
