import type { ReactNode } from 'react';
import { troopKinds, type TroopKind } from '../../../engine/almanac/troops';
import type { ArmyUnit } from '../../../engine/data/almanac-schema';
import { groupBy } from '../../../engine/lists';
import type { Bound } from '../../../state/almanac/use-form';
import { Field, type FieldProps } from '../../ui/Field';
import type { ToolProps } from '../ToolPage';

type PickerProps<Value> = FieldProps & ToolProps & Bound<Value>;

interface TroopSelectProps extends PickerProps<TroopKind> {
  kinds?: TroopKind[];
}

/** Units by race, and creatures by group. */
export function TroopSelect(props: TroopSelectProps): ReactNode {
  const { rules, kinds = troopKinds(rules), value, onChange, ...field } = props;
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          value={value.id}
          onChange={({ target }) => onChange(kinds.find(({ id }) => id === target.value)!)}
        >
          {[...groupBy(kinds, ({ family }) => family)].map(([family, members]) => (
            <optgroup key={family} label={family}>
              {members.map((kind) => (
                <option key={kind.id} value={kind.id}>
                  {kind.members.length > 1 ? `${kind.name}, mixed` : kind.name}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}

export function UnitSelect({ value, onChange, ...field }: PickerProps<ArmyUnit>): ReactNode {
  const unitOf = (kind: TroopKind): ArmyUnit | undefined =>
    field.rules.units.find(({ id }) => id === kind.id);
  const kinds = troopKinds(field.rules).filter(unitOf);
  return (
    <TroopSelect
      {...field}
      kinds={kinds}
      value={kinds.find(({ id }) => id === value.id)!}
      onChange={(kind) => onChange(unitOf(kind)!)}
    />
  );
}
