import { isOptional, type ToolInput, type ToolInputs } from './inputs';

export type ToolId = 'terrain' | 'battle' | 'hunt' | 'size' | 'herbs' | 'population' | 'city';

/** A tool's inputs. Links hold their names and the order of their columns, so these never change. */
export interface ToolForm<Values> {
  tool: ToolId;
  inputs: ToolInputs<Values>;
}

export interface AddressReading<Values> {
  values: Values;
  /** The parts of the address that meant nothing, as they were written. */
  unread: string[];
  /** The names of the inputs that a link gives no value for. Usual values stand in. */
  assumed: string[];
}

/** The address at which each tool was left. */
export type LastAddresses = Partial<Record<ToolId, string>>;

/** What a sentence or a chat program leaves at the end of a link. */
const TRAILING_PUNCTUATION = /[\s.,;:!?)\]>"'”’*_]{1,9}$/;

function pathOf(tool: ToolId): string {
  return `/almanac/${tool}`;
}

/** "/almanac/size/count=300" → "size" and "count=300". The router would move a "?" out of the fragment. */
export function addressParts(address: string): { tool: string; query: string } {
  const [own = ''] = address.split('/under/');
  const [, tool = '', query = ''] = /^\/almanac\/([^/?]*)[/?]?(.*)/.exec(own) ?? [];
  return { tool: tool.replace(TRAILING_PUNCTUATION, '').toLowerCase(), query };
}

/** The address as the almanac spells it, without the draft that a link may carry. */
export function ownAddressOf(address: string): string {
  const { tool, query } = addressParts(address);
  return `/almanac/${tool}${query && `/${query}`}`;
}

/** Each part of the address is either read or listed as unread. */
export function readToolAddress<Values>(
  form: ToolForm<Values>,
  address: string,
): AddressReading<Values> {
  const inputs = Object.entries<ToolInput<unknown>>(form.inputs);
  const parts = [...new URLSearchParams(addressParts(address).query.replaceAll(/&(amp;)+/gi, '&'))];
  const given = new Map<string, unknown>();
  const unread: string[] = [];
  for (const [at, [key, text]] of parts.entries()) {
    const [name, input] = inputs.find(([known]) => known.toLowerCase() === key.toLowerCase()) ?? [];
    const isWanted = name !== undefined && input !== undefined && !given.has(name);
    let value = isWanted ? input.read(text) : undefined;
    if (isWanted && value === undefined && at === parts.length - 1) {
      value = input.read(text.replace(TRAILING_PUNCTUATION, ''));
    }
    if (value === undefined) unread.push(text === '' ? key : `${key}=${text}`);
    if (isWanted) given.set(name, value === undefined ? input.salvage?.(text) : value);
  }

  const assumed: string[] = [];
  const entries = inputs.map(([name, input]) => {
    if (given.get(name) !== undefined) return [name, given.get(name)];
    // A damaged link gets no example army.
    if (unread.length > 0 && input.salvage) return [name, input.salvage('')];
    if (parts.length > 0 && !isOptional(input)) assumed.push(name);
    return [name, input.usual];
  });
  return { values: Object.fromEntries(entries), unread, assumed };
}

/** Spells out even the usual values, so that a link outlives a change to them. Only blanks go. */
export function addressOf<Values>(
  { tool, inputs }: ToolForm<Values>,
  values: Partial<Values>,
): string {
  const query = new URLSearchParams();
  for (const [name, input] of Object.entries<ToolInput<unknown>>(inputs)) {
    const value = values[name as keyof Values];
    const usual = input.write(input.usual);
    const text = value === undefined ? usual : input.write(value);
    if (text !== usual || !isOptional(input)) query.set(name, text);
  }
  return `${pathOf(tool)}/${String(query).replaceAll('%3A', ':').replaceAll('%2C', ',')}`;
}

export function lastAddressOf(last: LastAddresses, tool: ToolId): string {
  return last[tool] ?? pathOf(tool);
}

export function lastValuesOf<Values>(last: LastAddresses, form: ToolForm<Values>): Values {
  return readToolAddress(form, lastAddressOf(last, form.tool)).values;
}

/** The tool as it was left, but for these changes. */
export function addressWith<Values>(
  last: LastAddresses,
  form: ToolForm<Values>,
  changes: Partial<Values>,
): string {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return addressOf(form, { ...lastValuesOf(last, form), ...Object.fromEntries(given) });
}
