import type { ReactNode } from 'react';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { useDesign } from '../design';
import { HistoryButtons } from '../HistoryButtons';
import { InfluenceSection } from './InfluenceSection';
import { MeasureFields } from './MeasureFields';
import styles from './Sweep.module.css';
import { SweepSection } from './SweepSection';
import { useMeasure } from './use-measure';

export function SweepView(): ReactNode {
  const { assessment } = useDesign();
  const measure = useMeasure();
  return (
    <div className={styles.view}>
      {assessment?.isValid === false && (
        <Notice tone="refusal">Fix the draft’s errors first.</Notice>
      )}
      <Section
        title="What to measure"
        aside={
          <div className={styles.history}>
            <HistoryButtons />
          </div>
        }
      >
        <MeasureFields {...measure} />
      </Section>
      <SweepSection makeMeasure={measure.make} />
      <InfluenceSection makeMeasure={measure.make} />
    </div>
  );
}
