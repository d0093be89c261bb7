import type { ReactNode } from 'react';
import { GOLD_PARTS } from '../../../art/plan/gold-parts';
import { formatNumber } from '../../../engine/words';
import { editPlan } from '../../../state/plan/plans';
import { Meter } from '../../ui/Meter';
import { Section } from '../../ui/Section';
import { NumberField } from '../../ui/TextField';
import { usePlanAnalysis } from '../analysis';
import styles from './Gold.module.css';
import { Legend } from './Legend';

export function Gold(): ReactNode {
  const { plan, verdict, readOnly } = usePlanAnalysis();
  const { gold, breakdown } = verdict;
  const left = plan.budget === undefined ? undefined : plan.budget - gold;
  const parts = GOLD_PARTS.map(({ part, ...look }) => ({ ...look, value: breakdown[part] }));
  const balance = left !== undefined && (
    <span className={left < 0 ? styles.over : undefined}>
      {formatNumber(Math.abs(left))} {left < 0 ? 'over' : 'left'}
    </span>
  );
  return (
    <Section title="Gold" aside={balance}>
      <div className={styles.line}>
        <strong data-testid="gold">{formatNumber(gold)}</strong>
        <span className="muted" aria-hidden>
          Budget
        </span>
        <NumberField
          hideLabel
          label="Budget"
          placeholder="None"
          value={plan.budget}
          disabled={readOnly}
          onChange={(budget) => editPlan(() => ({ budget }))}
          onClear={() => editPlan(() => ({ budget: undefined }))}
        />
      </div>
      <Meter
        label={`${formatNumber(gold)} gold`}
        max={Math.max(gold, plan.budget ?? 0)}
        parts={parts}
      />
      <Legend rows={parts} />
    </Section>
  );
}
