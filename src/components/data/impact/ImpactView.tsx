import { useMemo, type DragEvent, type ReactNode } from 'react';
import { addToBatch } from '../../../state/data/batch';
import { Notice } from '../../ui/Notice';
import { useDesign } from '../design';
import styles from './Impact.module.css';
import { PlansImpact } from './PlansImpact';
import { RankChart } from './RankChart';
import { SiegesImpact } from './SiegesImpact';

export function ImpactView(): ReactNode {
  const { bundled, assessment } = useDesign();
  const after = assessment?.city;
  const rules = useMemo(() => after && { before: bundled.city, after }, [bundled, after]);
  if (!assessment) return null;
  if (!rules) return <Notice tone="refusal">Mend the errors in the city’s tables first.</Notice>;
  // Dropped anywhere else, a plan would be opened, and added to the library.
  const dropping = {
    onDrop(event: DragEvent): void {
      event.preventDefault();
      void addToBatch(rules.before, [...event.dataTransfer.files]);
    },
  };
  return (
    <div className={styles.view} data-testid="impact" {...dropping}>
      <PlansImpact rules={rules} />
      <RankChart rules={rules} />
      <SiegesImpact />
    </div>
  );
}
