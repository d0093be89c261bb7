import { InputError } from '../../input-error';
import { isObject } from '../../same';
import { capitalised, countOf, listOf } from '../../words';
import { namePath, valueInWords } from '../naming';
import { CITY, isInArea, SIEGE, titleOf } from '../registry';
import { isQuantity, isWholeCell, numberAt, withNumbers } from '../sheets/number-cells';
import { sheetAt } from '../sheets/sheet';
import { idOf, valueAt, type DataSet, type Path } from '../values';

/** What a sweep turns: one cell's value, or a factor on cells. */
export interface Knob {
  paths: Path[];
  isFactor: boolean;
}

const FRACTION_DIGITS = 3;

/** Only quantities in the city and siege tables, since no measure reads any other table. */
export function canSweep(data: DataSet, path: Path): boolean {
  return (isInArea(CITY, path) || isInArea(SIEGE, path)) && isQuantity(data, path);
}

export function roundedForKnob({ paths, isFactor }: Knob, value: number): number {
  return !isFactor && isWholeCell(paths[0]!)
    ? Math.round(value)
    : Number(value.toFixed(FRACTION_DIGITS));
}

export function presentValue(data: DataSet, { paths, isFactor }: Knob): number {
  return isFactor ? 1 : numberAt(data, paths[0]!);
}

export function withKnob(data: DataSet, { paths, isFactor }: Knob, value: number): DataSet {
  return withNumbers(data, paths, (present) => (isFactor ? present * value : value));
}

/** "City ranks, rank 5: gold", or "City ranks: gold (5 cells)". */
export function cellsName(data: DataSet, paths: Path[]): string {
  const names = paths.map((path) => namePath(data, path));
  const fields = listOf([...new Set(names.map(({ field }) => field))]);
  if (paths.length > 1)
    return `${sheetAt(paths[0]!)!.title}: ${fields} (${countOf(paths.length, 'cell')})`;
  return capitalised(`${[titleOf(paths[0]![0]), ...names[0]!.rows].join(', ')}: ${fields}`);
}

export function knobValueInWords({ isFactor }: Knob, value: number): string {
  return `${isFactor ? '× ' : ''}${valueInWords(value)}`;
}

/** "city-ranks.json/4/gold". A step is a field, a position from 0 or a row's id; several with commas; or * for all. */
export function readKnob(data: DataSet, text: string, isFactor = false): Knob {
  const file = Object.keys(data).find((name) => `${text}/`.startsWith(`${name}/`));
  if (!file)
    throw new InputError(text, 'must start with a data file, as in city-ranks.json/4/gold');
  const steps = text.slice(file.length).split('/').filter(Boolean);
  let paths: Path[] = [[file]];
  for (const step of steps) {
    const within = paths;
    paths = [...new Set(step.split(','))].flatMap((name) => {
      const found = within.flatMap((path) => stepsNamed(valueAt(data, path), name, path));
      if (found.length > 0) return found;
      throw new InputError(text, `${within[0]!.join('/')} has no "${name}"`);
    });
  }
  const numbers = paths.filter((path) => typeof valueAt(data, path) === 'number');
  if (numbers.length === 0) throw new InputError(text, 'is not a number');
  return { paths: numbers, isFactor: isFactor || /[*,]/.test(text) };
}

function stepsNamed(holder: unknown, name: string, path: Path): Path[] {
  if (Array.isArray(holder)) {
    return holder.flatMap((row, index) =>
      name === '*' || name === `${index}` || name === idOf(row) ? [[...path, index]] : [],
    );
  }
  const keys = isObject(holder) ? Object.keys(holder) : [];
  return keys.filter((key) => name === '*' || name === key).map((key) => [...path, key]);
}
