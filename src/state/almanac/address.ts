import type { Input, Inputs } from './inputs';

export type ToolId = 'terrain' | 'battle' | 'hunt' | 'size' | 'herbs' | 'population' | 'city';

/** A tool's inputs. Links hold their names and the order of their columns, so these never change. */
export interface Form<Values> {
  tool: ToolId;
  inputs: Inputs<Values>;
}

export interface Reading<Values> {
  values: Values;
  /** The parts of the address that meant nothing, as "name=text". Usual values stand in for them. */
  unread: string[];
}

export function pathOf(tool: ToolId): string {
  return `/almanac/${tool}`;
}

/** "/almanac/size/count=300" → "size" and "count=300". The router would move a "?" out of the fragment. */
export function partsOf(address: string): { tool: string; query: string } {
  const [, tool = '', query = ''] = /^\/almanac\/([^/?]*)[/?]?(.*)/.exec(address) ?? [];
  return { tool, query };
}

export function readAddress<Values>({ inputs }: Form<Values>, address: string): Reading<Values> {
  const given = new URLSearchParams(partsOf(address).query);
  const unread: string[] = [];
  const entries = Object.entries<Input<unknown>>(inputs).map(([name, input]) => {
    const text = given.get(name);
    const value = text === null ? input.usual : input.read(text);
    if (value === undefined) unread.push(`${name}=${text}`);
    return [name, value === undefined ? input.usual : value];
  });
  return { values: Object.fromEntries(entries), unread };
}

/** Spells out even the usual values, so that a link outlives a change to them. Only blanks go. */
export function addressOf<Values>({ tool, inputs }: Form<Values>, values: Partial<Values>): string {
  const query = new URLSearchParams();
  for (const [name, input] of Object.entries<Input<unknown>>(inputs)) {
    const value = values[name as keyof Values];
    const usual = input.write(input.usual);
    const text = value === undefined ? usual : input.write(value);
    if (text !== usual || !['', '0'].includes(text)) query.set(name, text);
  }
  return `${pathOf(tool)}/${String(query).replaceAll('%3A', ':').replaceAll('%2C', ',')}`;
}
