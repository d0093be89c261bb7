import { useMemo, type ReactNode } from 'react';
import { costChanges } from '../../../engine/drafts/impact/building-costs';
import type { RulesPair } from '../../../engine/drafts/impact/plans';
import { Section } from '../../ui/Section';
import { CostCurve } from '../CostCurve';
import { Paged } from '../Paged';
import styles from './Impact.module.css';

export function BuildingCosts({ rules }: { rules: RulesPair }): ReactNode {
  const changes = useMemo(() => costChanges(rules), [rules]);
  if (changes.length === 0) return null;
  return (
    <Section title="Gold to build all that is allowed">
      <Paged label="Buildings with a new cost" items={changes} className={styles.curves}>
        {(change) => (
          <>
            <h3>{change.name}</h3>
            <CostCurve {...change} />
          </>
        )}
      </Paged>
    </Section>
  );
}
