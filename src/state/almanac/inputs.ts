import type { NumberRange } from '../../engine/read-number';

/** One input of a tool, and how an address spells it. */
export interface ToolInput<Value> {
  usual: Value;
  /** Undefined for text that means nothing here. */
  read(text: string): Value | undefined;
  write(value: Value): string;
  /** What is left of a value whose text is damaged. Without this, the usual value stands in. */
  salvage?(text: string): Value;
}

/** Whether the usual value means "none", so that a link may leave it out without a word. */
export function isOptional(input: ToolInput<unknown>): boolean {
  return ['', '0'].includes(input.write(input.usual));
}

export type ToolInputs<Values> = { [Name in keyof Values]: ToolInput<Values[Name]> };

export const MOST_ARMY_ROWS = 20;

export function numberIn(
  { min = 0, max = Infinity, decimals }: NumberRange,
  usual = min,
): ToolInput<number> {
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

export function wordIn<Word extends string>(words: readonly Word[]): ToolInput<Word> {
  const read = (text: string): Word | undefined =>
    words.find((word) => word === text.toLowerCase());
  return { usual: words[0]!, read, write: String };
}

export const freeText: ToolInput<string> = { usual: '', read: String, write: String };

/** A row of the game data, by id. `usualId` is only a preference: a designer may remove that row. */
export function rowIn<Row extends { id: string }>(
  rows: readonly Row[],
  usualId = '',
): ToolInput<Row> {
  const read = (text: string): Row | undefined => rows.find(({ id }) => id === text.toLowerCase());
  return { usual: read(usualId) ?? rows[0]!, read, write: ({ id }) => id };
}

export function orBlank<Value>(input: ToolInput<Value>): ToolInput<Value | null> {
  return {
    usual: null,
    read: (text) => (text === '' ? null : input.read(text)),
    write: (value) => (value === null ? '' : input.write(value)),
  };
}

/** "knight:300:15". Optional columns may be left off the end, so more can be added. */
export function columns<Row extends object>(inputs: ToolInputs<Row>): ToolInput<Row> {
  const entries = Object.entries<ToolInput<unknown>>(inputs);
  const rowOf = (cells: unknown[]): Row =>
    Object.fromEntries(entries.map(([name], at) => [name, cells[at]])) as Row;
  return {
    usual: rowOf(entries.map(([, input]) => input.usual)),
    read(text) {
      const texts = text.split(':');
      const cells = entries.map(([, input], at) => {
        if (at < texts.length) return input.read(texts[at]!);
        return isOptional(input) ? input.usual : undefined;
      });
      return texts.length > cells.length || cells.includes(undefined) ? undefined : rowOf(cells);
    },
    write(row) {
      const texts = entries.map(([name, input]) => input.write(row[name as keyof Row]));
      return texts.join(':').replace(/:+$/, '');
    },
  };
}

export interface ListInput<Item> extends ToolInput<Item[]> {
  /** What a new row starts as. */
  fresh: Item;
}

export function many<Item>(
  item: ToolInput<Item>,
  usual: Item[],
  most = MOST_ARMY_ROWS,
): ListInput<Item> {
  const itemsOf = (text: string): (Item | undefined)[] =>
    (text === '' ? [] : text.split(',', most + 1)).map((part) => item.read(part));
  return {
    usual,
    fresh: item.usual,
    read(text) {
      const items = itemsOf(text);
      return items.length > most || items.includes(undefined) ? undefined : (items as Item[]);
    },
    salvage: (text) =>
      itemsOf(text)
        .filter((value) => value !== undefined)
        .slice(0, most),
    write: (items) => items.map((value) => item.write(value)).join(','),
  };
}
