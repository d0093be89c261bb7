import type { ReactNode } from 'react';
import { needFor } from '../../../engine/almanac/hunt';
import { ANY_LOSSES } from '../../../engine/almanac/solver';
import { formatNumber } from '../../../engine/words';
import { huntForm, huntOf, LOSSES, type EnemyRow } from '../../../state/almanac/battle-forms';
import { COUNT, sizesOf } from '../../../state/almanac/table-forms';
import { useForm } from '../../../state/almanac/use-form';
import { FieldRow } from '../../ui/Field';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import { NumberField } from '../../ui/TextField';
import { Card, optionsOf, ToolPage, type ToolProps } from '../ToolPage';
import { rangeText, unitText } from '../wording';
import styles from './Battle.module.css';
import { AttackExtras, DefenceExtras, GroundCard, PercentField } from './FieldInputs';
import { Hunters, Needs } from './Needs';
import { RowList } from './RowList';
import { TroopSelect, UnitSelect } from './TroopSelect';

const NOBODY = 'Name an enemy.';

export function HuntTool({ rules }: ToolProps): ReactNode {
  const form = huntForm(rules);
  const { values, change, unread } = useForm(form);
  const field = { rules, inputs: form.inputs, values, change };
  const hunt = huntOf(values);
  const hasEnemy = hunt.enemy.some(({ min }) => min > 0);
  const needs = {
    best: needFor(rules, hunt, values.unit, 'best'),
    middle: needFor(rules, hunt, values.unit, 'middle'),
    worst: needFor(rules, hunt, values.unit, 'worst'),
  };
  const isEndless = hunt.enemy.some(({ max }) => max === null);
  const advice = isEndless
    ? `over ${formatNumber(needs.worst.count)}, as this size has no upper end`
    : rangeText({ min: needs.best.count, max: needs.worst.count });

  const inputs = (
    <>
      <Card title="Enemy">
        <RowList
          noun="enemy"
          rows={values.enemy}
          fresh={form.inputs.enemy.fresh}
          onChange={(enemy) => change({ enemy })}
        >
          {(row, edit, hideLabel) => (
            <EnemyFields rules={rules} row={row} edit={edit} hideLabel={hideLabel} />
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
          value={values.unit}
          onChange={(unit) => change({ unit })}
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
          <PercentField
            label="Skill for these troops, %"
            value={values.skill}
            onChange={(skill) => change({ skill })}
          />
        </FieldRow>
        <AttackExtras {...field} />
      </Card>
    </>
  );

  return (
    <ToolPage
      unread={unread}
      inputs={inputs}
      summary={hasEnemy ? `${values.unit.name}: send ${advice}.` : NOBODY}
      credit="These are the smallest armies that do it under the players' formula, with nothing to spare. The hunting troops are those that players recommend."
    >
      {hasEnemy ? (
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
      ) : (
        <Notice>{NOBODY}</Notice>
      )}
    </ToolPage>
  );
}

interface EnemyFieldsProps extends ToolProps {
  row: EnemyRow;
  edit: (changes: Partial<EnemyRow>) => void;
  hideLabel: boolean;
}

function EnemyFields({ rules, row, edit, hideLabel }: EnemyFieldsProps): ReactNode {
  const { kind, size } = row;
  const sizes = sizesOf(rules);
  const isCounted = typeof size === 'number';
  const pickSize = (picked: string): void =>
    edit({ size: sizes.find(({ id }) => id === picked) ?? (isCounted ? size : size.min) });
  return (
    <>
      <TroopSelect
        label="Troops"
        hideLabel={hideLabel}
        rules={rules}
        value={kind}
        onChange={(picked) => edit({ kind: picked })}
      />
      <div className={styles.size}>
        <Select
          label="Size"
          hideLabel={hideLabel}
          hint={!isCounted && rangeText(size)}
          value={isCounted ? '' : size.id}
          options={[{ value: '', label: 'Exactly' }, ...optionsOf(sizes)]}
          onChange={pickSize}
        />
        {isCounted && (
          <NumberField
            label="Count"
            hideLabel
            live
            {...COUNT}
            value={size}
            onChange={(count) => edit({ size: count })}
          />
        )}
      </div>
    </>
  );
}
