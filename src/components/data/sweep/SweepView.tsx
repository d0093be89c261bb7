import type { ReactNode } from 'react';
import { drafts } from '../../../state/data/drafts';
import { useHistoryCommands } from '../../documents/use-document';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { CommandButton } from '../../ui/Toolbar';
import { useDesign } from '../design';
import { InfluenceSection } from './InfluenceSection';
import { MeasureFields } from './MeasureFields';
import styles from './Sweep.module.css';
import { SweepSection } from './SweepSection';
import { useMeasure } from './use-measure';

export function SweepView(): ReactNode {
  const { assessment } = useDesign();
  const measure = useMeasure();
  const history = useHistoryCommands(drafts).map((command) => (
    <CommandButton key={command.label} command={command} />
  ));
  return (
    <div className={styles.view}>
      {assessment?.isValid === false && (
        <Notice tone="refusal">Mend the draft’s errors first.</Notice>
      )}
      <Section title="Outcome" aside={<div className={styles.history}>{history}</div>}>
        <MeasureFields {...measure} />
      </Section>
      <SweepSection makeMeasure={measure.make} />
      <InfluenceSection makeMeasure={measure.make} />
    </div>
  );
}
