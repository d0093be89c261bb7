import { memo, type ReactNode } from 'react';
import { GOLD_PARTS } from '../../../art/plan/gold-parts';
import { leftToPay } from '../../../engine/city/order/left-to-pay';
import { sumOf } from '../../../engine/lists';
import { formatNumber } from '../../../engine/words';
import { editPlan } from '../../../state/plan/plans';
import { Meter } from '../../ui/Meter';
import { Section } from '../../ui/Section';
import { NumberField } from '../../ui/TextField';
import { orderLeft, usePlanAnalysis } from '../analysis';
import styles from './Gold.module.css';
import { Legend } from './Legend';

/** What is left to pay where a city stands, and otherwise the whole cost. The budget is always for the whole. */
export function Gold(): ReactNode {
  const analysis = usePlanAnalysis();
  const { rules, plan, verdict, readOnly } = analysis;
  const remaining = orderLeft(analysis);
  const { gold } = remaining ?? verdict;
  const breakdown = remaining ? leftToPay(rules, remaining) : verdict.breakdown;
  const parts = GOLD_PARTS.map(({ part, ...look }) => ({ ...look, value: breakdown[part] }));
  const costs = parts.filter(({ value }) => value > 0);
  const title = gold < 0 ? 'You get back' : 'Left to pay';
  return (
    <Section
      title={remaining ? title : 'Cost in gold'}
      aside={<Whole isPartBuilt={Boolean(remaining)} />}
    >
      <div className={styles.line}>
        <strong data-testid="gold">{formatNumber(Math.abs(gold))}</strong>
        <span className="muted" aria-hidden>
          Budget
        </span>
        <Budget budget={plan.budget} readOnly={readOnly} />
      </div>
      <Meter
        label={`${formatNumber(gold)} gold`}
        max={Math.max(
          verdict.gold,
          sumOf(costs, ({ value }) => value),
          plan.budget ?? 0,
        )}
        parts={costs}
      />
      <Legend rows={parts} />
    </Section>
  );
}

const Budget = memo(function Budget(props: { budget?: number; readOnly: boolean }): ReactNode {
  return (
    <NumberField
      hideLabel
      label="Budget"
      placeholder="None"
      value={props.budget}
      disabled={props.readOnly}
      onChange={(budget) => editPlan(() => ({ budget }))}
      onClear={() => editPlan(() => ({ budget: undefined }))}
    />
  );
});

function Whole({ isPartBuilt }: { isPartBuilt: boolean }): ReactNode {
  const { plan, verdict } = usePlanAnalysis();
  const spare = (plan.budget ?? Infinity) - verdict.gold;
  if (spare < 0) return <span className={styles.over}>{formatNumber(-spare)} over budget</span>;
  if (isPartBuilt) return <span>Whole city {formatNumber(verdict.gold)}</span>;
  return plan.budget !== undefined && <span>{formatNumber(spare)} under budget</span>;
}
