import { useLocation } from 'wouter';
import { addressOf, readToolAddress, type ToolForm, type AddressReading } from './address';

/** The props that tie a control to a value. */
export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export type Bindings<Values> = { [Name in keyof Values]-?: Bound<Values[Name]> };

export function bindingsOf<Values extends object>(
  values: Values,
  onChange: (values: Values) => void,
): Bindings<Values> {
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    { value, onChange: (changed: unknown) => onChange({ ...values, [name]: changed }) },
  ]);
  return Object.fromEntries(entries);
}

export interface FilledForm<Values> extends AddressReading<Values> {
  change: (changes: Partial<Values>) => void;
  bound: Bindings<Values>;
}

/** The address is the only store. Typing replaces it, so Back leaves the tool in one step. */
export function useForm<Values extends object>(form: ToolForm<Values>): FilledForm<Values> {
  const [address, navigate] = useLocation();
  const reading = readToolAddress(form, address);
  const { values } = reading;
  const change = (changes: Partial<Values>): void =>
    navigate(addressOf(form, { ...values, ...changes }), { replace: true });
  return { ...reading, change, bound: bindingsOf(values, change) };
}
