import type { ComponentProps, ReactNode } from 'react';
import { PERCENT } from '../../state/almanac/battle-forms';
import { COUNT } from '../../state/almanac/table-forms';
import type { Bound } from '../../state/almanac/use-form';
import type { FieldProps } from '../ui/Field';
import { Segmented } from '../ui/Segmented';
import { optionsOf } from '../ui/Select';
import { NumberField } from '../ui/TextField';
import type { ToolProps } from './ToolPage';

export function CountField(props: ComponentProps<typeof NumberField>): ReactNode {
  return <NumberField live {...COUNT} {...props} />;
}

export function PercentField({ value, ...field }: FieldProps & Bound<number>): ReactNode {
  return (
    <NumberField
      {...field}
      live
      {...PERCENT}
      placeholder="0"
      value={value || undefined}
      onClear={() => field.onChange(0)}
    />
  );
}

export function RacePicker({ rules, ...bound }: ToolProps & Bound<string>): ReactNode {
  return <Segmented label="Race" options={optionsOf(rules.races)} {...bound} />;
}
