import { formatNumber } from '../words';
import { idOf, valueAt, type Path } from './values';
import { isObject } from '../same';

/** Lists whose rows are numbered from 1, and what such a row is. */
const COUNTED: Record<string, string> = { 'city-ranks.json': 'rank', ranks: 'rank' };
/** What tells rows apart in tables that have neither name nor id. */
const TELLING_FIELDS: Record<string, string[]> = {
  'upgrades.json': ['structure', 'stat', 'level'],
  'wall-levels.json': ['level'],
  'town-populations.json': ['town'],
  'gear.json': ['set', 'name'],
  'herbs.json': ['tile', 'herb'],
  'specialisation-buildings.json': ['specialisation', 'building'],
};
const LONGEST_TEXT = 80;

export function tellingFields([file]: Path): string[] | undefined {
  return valueAt(TELLING_FIELDS, [String(file)]) as string[] | undefined;
}

/** "refundPercent" → "refund percent". */
export function spacedOut(key: string): string {
  return key.replaceAll(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** "max by city rank 3", for the steps maxByCityRank and 2. */
export function fieldName(steps: Path): string {
  return steps.map((step) => (typeof step === 'number' ? step + 1 : spacedOut(step))).join(' ');
}

export function counterOf(list: Path): string | undefined {
  return valueAt(COUNTED, [String(list.at(-1))]) as string | undefined;
}

/** "Forge", "rank 3", "gate life level 2" or "row 7". */
export function rowName(list: Path, row: unknown, index: number): string {
  const counter = counterOf(list);
  if (counter) return `${counter} ${index + 1}`;
  const name = valueAt(row, ['name']);
  const id = idOf(row);
  if (name && typeof name === 'string') return name.slice(0, LONGEST_TEXT);
  if (id) return typeof id === 'number' ? `number ${id}` : id.slice(0, LONGEST_TEXT);
  const fields = tellingFields(list)?.filter((field) => (valueAt(row, [field]) ?? '') !== '');
  if (!fields?.length) return `row ${index + 1}`;
  return fields
    .map((field) => {
      const value = valueAt(row, [field]);
      return `${typeof value === 'number' ? `${field} ` : ''}${valueInWords(value)}`;
    })
    .join(' ');
}

/** The rows on the way to a value, and the field within the last of them. */
export function namePath(data: unknown, path: Path): { rows: string[]; field: string } {
  const rows: string[] = [];
  let steps: (string | number)[] = [];
  path.forEach((step, depth) => {
    const [list, row] = [path.slice(0, depth), valueAt(data, path.slice(0, depth + 1))];
    if (typeof step === 'number' && isObject(row)) {
      const name = rowName(list, row, step);
      rows.push(counterOf(list) || steps.length === 0 ? name : `${fieldName(steps)}, ${name}`);
      steps = [];
    } else if (depth > 0) steps.push(step);
  });
  return { rows, field: fieldName(steps) };
}

export function valueInWords(value: unknown): string {
  // A fraction is given in full, or a small change would read as none.
  if (typeof value === 'number') return Number.isInteger(value) ? formatNumber(value) : `${value}`;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value.slice(0, 4 * LONGEST_TEXT) || 'nothing';
  if (Array.isArray(value)) return value.map(valueInWords).join(' / ') || 'none';
  if (!isObject(value)) return 'none';
  const fields = Object.entries(value).filter(([, field]) => field !== null);
  if (fields.length === 0) return 'none';
  return `(${fields.map(([key, field]) => `${spacedOut(key)} ${valueInWords(field)}`).join(', ')})`;
}
