import type { ReactNode } from 'react';
import { needFor } from '../../../engine/almanac/hunt';
import { ANY_LOSSES } from '../../../engine/almanac/solver';
import { formatNumber } from '../../../engine/words';
import { huntForm, huntOf, LOSSES, type EnemyRow } from '../../../state/almanac/battle-forms';
import { sizesOf } from '../../../state/almanac/table-forms';
import { useForm, type Bound } from '../../../state/almanac/use-form';
import { FieldRow } from '../../ui/Field';
import { optionsOf, Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import { CountField, PercentField } from '../controls';
import { Card, ToolPage, type ToolProps } from '../ToolPage';
import { rangeText, unitText } from '../wording';
import styles from './Battle.module.css';
import { AttackExtras, DefenceExtras, GroundCard } from './FieldInputs';
import { Hunters, Needs } from './Needs';
import { RowList } from './RowList';
import { TroopSelect, UnitSelect } from './TroopSelect';

export function HuntTool({ rules }: ToolProps): ReactNode {
  const form = huntForm(rules);
  const filled = useForm(form);
  const { values, change, bound } = filled;
  const field = { rules, inputs: form.inputs, bound };
  const hunt = huntOf(values);
  const hasEnemy = hunt.enemy.some(({ min }) => min > 0);
  const needs = {
    best: needFor(rules, hunt, values.unit, 'best'),
    middle: needFor(rules, hunt, values.unit, 'middle'),
    worst: needFor(rules, hunt, values.unit, 'worst'),
  };
  const isEndless = hunt.enemy.some(({ max }) => max === null);
  const advice = isEndless
    ? `over ${formatNumber(needs.worst.count)}, as this size has no upper limit`
    : rangeText({ min: needs.best.count, max: needs.worst.count });

  const inputs = (
    <>
      <Card title="Enemy">
        <RowList noun="enemy" fresh={form.inputs.enemy.fresh} {...bound.enemy}>
          {(row) => (
            <>
              <TroopSelect label="Troops" rules={rules} {...row.kind} />
              <SizeFields rules={rules} {...row.size} />
            </>
          )}
        </RowList>
        <DefenceExtras {...field} />
      </Card>
      <GroundCard {...field} />
      <Card title="Your army">
        <UnitSelect
          label="Send"
          hint={unitText(rules, values.unit)}
          rules={rules}
          {...bound.unit}
        />
        <FieldRow>
          <NumberField
            label="Lose at most, %"
            live
            {...LOSSES}
            placeholder="Any: just win"
            value={values.losses === ANY_LOSSES ? undefined : values.losses}
            onChange={(losses) => change({ losses })}
            onClear={() => change({ losses: ANY_LOSSES })}
          />
          <PercentField label="Skill for these troops, %" {...bound.skill} />
        </FieldRow>
        <AttackExtras {...field} />
      </Card>
    </>
  );

  return (
    <ToolPage
      link={filled}
      inputs={inputs}
      summary={hasEnemy ? `${values.unit.name}: send ${advice}.` : 'Add an enemy.'}
      credit="These are the smallest armies that are enough by the players' formula, with no troops to spare. The hunting troops are those that players recommend."
    >
      {hasEnemy && (
        <>
          <Needs rules={rules} values={values} needs={needs} isEndless={isEndless} />
          <Hunters
            rules={rules}
            hunt={hunt}
            current={values.unit}
            isEndless={isEndless}
            onPick={(unit) => change({ unit })}
          />
        </>
      )}
    </ToolPage>
  );
}

/** A size label, or "Exactly" and a count. */
function SizeFields(props: ToolProps & Bound<EnemyRow['size']>): ReactNode {
  const { rules, value: size, onChange } = props;
  const sizes = sizesOf(rules);
  const isCounted = typeof size === 'number';
  const pick = (picked: string): void =>
    onChange(sizes.find(({ id }) => id === picked) ?? (isCounted ? size : size.min));
  return (
    <div className={styles.size}>
      <Select
        label="Size"
        hint={!isCounted && rangeText(size)}
        value={isCounted ? '' : size.id}
        options={[{ value: '', label: 'Exactly' }, ...optionsOf(sizes)]}
        onChange={pick}
      />
      {isCounted && <CountField label="Count" hideLabel value={size} onChange={onChange} />}
    </div>
  );
}
