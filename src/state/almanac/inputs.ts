import type { NumberRange } from '../../engine/read-number';

/** One input of a tool, and how an address spells it. */
export interface Input<Value> {
  usual: Value;
  /** Undefined for text that means nothing here. */
  read(text: string): Value | undefined;
  write(value: Value): string;
}

export type Inputs<Values> = { [Name in keyof Values]: Input<Values[Name]> };

export const MOST_ROWS = 20;

export function numberIn(
  { min = 0, max = Infinity, decimals }: NumberRange,
  usual = min,
): Input<number> {
  return {
    usual,
    read(text) {
      const value = text.trim() === '' ? NaN : Number(text);
      const fits = value >= min && value <= max && (decimals || Number.isInteger(value));
      return fits ? value : undefined;
    },
    write: String,
  };
}

export function wordIn<Word extends string>(words: readonly Word[]): Input<Word> {
  const read = (text: string): Word | undefined =>
    words.find((word) => word === text.toLowerCase());
  return { usual: words[0]!, read, write: String };
}

export const freeText: Input<string> = { usual: '', read: String, write: String };

/** A row of the game data, by id. `usualId` is only a preference: a designer may remove that row. */
export function rowIn<Row extends { id: string }>(rows: readonly Row[], usualId = ''): Input<Row> {
  const read = (text: string): Row | undefined => rows.find(({ id }) => id === text.toLowerCase());
  return { usual: read(usualId) ?? rows[0]!, read, write: ({ id }) => id };
}

export function orBlank<Value>(input: Input<Value>): Input<Value | null> {
  return {
    usual: null,
    read: (text) => (text === '' ? null : input.read(text)),
    write: (value) => (value === null ? '' : input.write(value)),
  };
}

/** "knight:300:15". Columns left off the end take their usual values, so more can be added. */
export function columns<Row extends object>(inputs: Inputs<Row>): Input<Row> {
  const entries = Object.entries<Input<unknown>>(inputs);
  const rowOf = (cells: unknown[]): Row =>
    Object.fromEntries(entries.map(([name], at) => [name, cells[at]])) as Row;
  return {
    usual: rowOf(entries.map(([, input]) => input.usual)),
    read(text) {
      const texts = text.split(':');
      const cells = entries.map(([, input], at) =>
        at < texts.length ? input.read(texts[at]!) : input.usual,
      );
      return cells.includes(undefined) ? undefined : rowOf(cells);
    },
    write: (row) => entries.map(([name, input]) => input.write(row[name as keyof Row])).join(':'),
  };
}

export interface ListInput<Item> extends Input<Item[]> {
  /** What a new row starts as. */
  fresh: Item;
}

export function many<Item>(item: Input<Item>, usual: Item[], most = MOST_ROWS): ListInput<Item> {
  return {
    usual,
    fresh: item.usual,
    read(text) {
      const texts = text === '' ? [] : text.split(',', most + 1);
      const items = texts.map((part) => item.read(part));
      return items.length > most || items.includes(undefined) ? undefined : (items as Item[]);
    },
    write: (items) => items.map((value) => item.write(value)).join(','),
  };
}
