import type { ReactNode } from 'react';
import { Field, type FieldProps } from './Field';

interface SelectProps<T> extends FieldProps {
  value: T;
  options: readonly { value: T; label: string }[];
  onChange: (value: T) => void;
}

/** Rows of the game data, as the options of a `Select` or a `Segmented`. */
export function optionsOf<Id>(rows: { id: Id; name: string }[]): { value: Id; label: string }[] {
  return rows.map(({ id, name }) => ({ value: id, label: name }));
}

/** The browser's own, which is the best picker on a phone. A value not on offer is still shown. */
export function Select<T extends string | number>(props: SelectProps<T>): ReactNode {
  const { value, options, onChange, ...field } = props;
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          value={value}
          onChange={({ target }) => onChange(options[target.selectedIndex]!.value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
          {!options.some((option) => option.value === value) && <option disabled>{value}</option>}
        </select>
      )}
    </Field>
  );
}
