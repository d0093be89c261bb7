import { useMemo, type ReactNode } from 'react';
import type { Plan } from '../../../engine/city/plan';
import { differencesBetween } from '../../../engine/drafts/diff';
import { impactOn, type RulesPair } from '../../../engine/drafts/impact/plans';
import { notesOf } from '../../../engine/drafts/notes';
import { cityDataOf } from '../../../engine/drafts/registry';
import { Dialog } from '../../ui/Dialog';
import { Section } from '../../ui/Section';
import { Paged } from '../Paged';
import styles from './Impact.module.css';
import { PlanReport } from './PlanReport';

interface RulesReportProps extends RulesPair {
  plan: Plan;
  onClose: () => void;
}

/** The designer's report, for a player whose plan was made under other data. */
export function RulesReport({ plan, before, after, onClose }: RulesReportProps): ReactNode {
  const { rules, impact, notes } = useMemo(() => {
    const [old, now] = [cityDataOf(before), cityDataOf(after)];
    const pair = { before, after };
    return {
      rules: pair,
      impact: impactOn(plan, pair),
      notes: notesOf(now, differencesBetween(old, now)),
    };
  }, [plan, before, after]);
  return (
    <Dialog
      title="What changed"
      description="In the game data, since this plan was made."
      onClose={onClose}
    >
      <PlanReport impact={impact} rules={rules} />
      <Section title="Changes" aside={notes.length}>
        <Paged label="Changes" items={notes} className={styles.report}>
          {({ table, text }) => (
            <>
              <span className="muted">{table}:</span> {text}
            </>
          )}
        </Paged>
      </Section>
    </Dialog>
  );
}
