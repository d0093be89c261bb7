import type { ReactNode } from 'react';
import { fieldClasses } from '../../../engine/almanac/terrain';
import { PERCENT, type ArmyForm, type FieldValues } from '../../../state/almanac/battle-forms';
import type { FilledForm } from '../../../state/almanac/use-form';
import { FieldRow, type FieldProps } from '../../ui/Field';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import { Card, optionsOf, type ToolProps } from '../ToolPage';
import { signedPercent } from '../wording';
import { RowList } from './RowList';
import { UnitSelect } from './TroopSelect';

interface FieldInputsProps extends ToolProps, Pick<FilledForm<FieldValues>, 'values' | 'change'> {
  inputs: ArmyForm<FieldValues>['inputs'];
}

export function GroundCard({ rules, values, change }: FieldInputsProps): ReactNode {
  const walls = rules.wallLevels.map(({ level, percent }) => ({
    value: level,
    label: level === 0 ? 'No wall' : `Level ${level} (${signedPercent(percent)})`,
  }));
  return (
    <Card title="Ground">
      <FieldRow>
        <Select
          label="Terrain"
          value={values.terrain.id}
          options={optionsOf(rules.terrains)}
          onChange={(picked) =>
            change({ terrain: rules.terrains.find(({ id }) => id === picked)! })
          }
        />
        <Select
          label="Wall"
          value={values.wall}
          options={walls}
          onChange={(wall) => change({ wall })}
        />
      </FieldRow>
    </Card>
  );
}

/** The attackers' commanders and bonus. */
export function AttackExtras({ rules, inputs, values, change }: FieldInputsProps): ReactNode {
  return (
    <>
      <RowList
        noun="commander"
        rows={values.commanders}
        fresh={inputs.commanders.fresh}
        onChange={(commanders) => change({ commanders })}
      >
        {(row, edit, hideLabel) => (
          <>
            <UnitSelect
              label="Commander"
              hideLabel={hideLabel}
              rules={rules}
              value={row.unit}
              onChange={(unit) => edit({ unit })}
            />
            <NumberField
              label="Heroism"
              hideLabel={hideLabel}
              live
              max={rules.almanac.mostHeroism}
              value={row.heroism}
              onChange={(heroism) => edit({ heroism })}
            />
            <PercentField
              label="Skill %"
              hideLabel={hideLabel}
              value={row.skillPercent}
              onChange={(skillPercent) => edit({ skillPercent })}
            />
          </>
        )}
      </RowList>
      <PercentField
        label="Attack bonus from gear and the rest, %"
        value={values.attackBonus}
        onChange={(attackBonus) => change({ attackBonus })}
      />
    </>
  );
}

/** The defenders' skills and bonus. */
export function DefenceExtras({ rules, inputs, values, change }: FieldInputsProps): ReactNode {
  return (
    <>
      <RowList
        noun="commander skill"
        rows={values.skills}
        fresh={inputs.skills.fresh}
        onChange={(skills) => change({ skills })}
      >
        {(row, edit, hideLabel) => (
          <>
            <Select
              label="Commander skill against"
              hideLabel={hideLabel}
              value={row.against}
              options={optionsOf(fieldClasses(rules))}
              onChange={(against) => edit({ against })}
            />
            <PercentField
              label="Skill %"
              hideLabel={hideLabel}
              value={row.percent}
              onChange={(percent) => edit({ percent })}
            />
          </>
        )}
      </RowList>
      <PercentField
        label="Defence bonus from gear and the rest, %"
        value={values.defenceBonus}
        onChange={(defenceBonus) => change({ defenceBonus })}
      />
    </>
  );
}

interface PercentFieldProps extends FieldProps {
  value: number;
  onChange: (percent: number) => void;
}

export function PercentField({ value, ...field }: PercentFieldProps): ReactNode {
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
