import type { ReactNode } from 'react';
import { fieldClasses } from '../../../engine/almanac/terrain';
import type { ArmyForm, FightValues } from '../../../state/almanac/battle-forms';
import type { Bindings } from '../../../state/almanac/use-form';
import { FieldRow } from '../../ui/Field';
import { optionsOf, Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import { PercentField } from '../controls';
import { Card, type ToolProps } from '../ToolPage';
import { signedPercent } from '../wording';
import { RowList } from './RowList';
import { UnitSelect } from './TroopSelect';

interface FieldInputsProps extends ToolProps {
  bound: Bindings<FightValues>;
  inputs: ArmyForm<FightValues>['inputs'];
}

export function GroundCard({ rules, bound }: FieldInputsProps): ReactNode {
  const { terrain } = bound;
  const walls = rules.wallLevels.map(({ level, percent }) => ({
    value: level,
    label: level === 0 ? 'No wall' : `Level ${level} (${signedPercent(percent)})`,
  }));
  return (
    <Card title="Ground">
      <FieldRow>
        <Select
          label="Terrain"
          value={terrain.value.id}
          options={optionsOf(rules.terrains)}
          onChange={(picked) => terrain.onChange(rules.terrains.find(({ id }) => id === picked)!)}
        />
        <Select label="Wall" options={walls} {...bound.wall} />
      </FieldRow>
    </Card>
  );
}

/** The attackers' commanders and bonus. */
export function AttackExtras({ rules, inputs, bound }: FieldInputsProps): ReactNode {
  return (
    <>
      <RowList noun="commander" fresh={inputs.commanders.fresh} {...bound.commanders}>
        {(row) => (
          <>
            <UnitSelect label="Commander" rules={rules} {...row.unit} />
            <NumberField label="Heroism" live max={rules.almanac.mostHeroism} {...row.heroism} />
            <PercentField label="Skill %" {...row.skillPercent} />
          </>
        )}
      </RowList>
      <PercentField label="Attack bonus (gear and other), %" {...bound.attackBonus} />
    </>
  );
}

/** The defenders' skills and bonus. */
export function DefenceExtras({ rules, inputs, bound }: FieldInputsProps): ReactNode {
  const classes = optionsOf(fieldClasses(rules));
  return (
    <>
      <RowList noun="commander skill" fresh={inputs.skills.fresh} {...bound.skills}>
        {(row) => (
          <>
            <Select label="Commander skill against" options={classes} {...row.against} />
            <PercentField label="Skill %" {...row.percent} />
          </>
        )}
      </RowList>
      <PercentField label="Defence bonus (gear and other), %" {...bound.defenceBonus} />
    </>
  );
}
