import { useMemo, type DragEvent, type ReactNode } from 'react';
import type { CityRules } from '../../../engine/data/city-schema';
import { draftKind } from '../../../engine/drafts/draft';
import { addToBatch } from '../../../state/data/batch';
import { formatOf } from '../../../state/documents/files';
import { toastError } from '../../../state/toasts';
import { deliver } from '../../shell/incoming';
import { Notice } from '../../ui/Notice';
import { useAssessed, useDesign } from '../design';
import { BuildingCosts } from './BuildingCosts';
import styles from './Impact.module.css';
import { PlansImpact } from './PlansImpact';
import { RankChart } from './RankChart';
import { SiegesImpact } from './SiegesImpact';

/** Plans join the batch. Spreadsheets, rules pages and drafts are passed on to the Data screen. */
async function takeDropped(rules: CityRules, files: File[]): Promise<void> {
  const plans: File[] = [];
  for (const file of files) {
    const isDraft = (await formatOf(file))?.startsWith(draftKind.format);
    if (isDraft || /\.(csv|tsv|xlsx|md)$/i.test(file.name)) deliver('/data', file);
    else plans.push(file);
  }
  if (plans.length > 0) await addToBatch(rules, plans);
}

/** A review fights its battles without being asked. */
export function ImpactView({ fightsAtOnce = false }: { fightsAtOnce?: boolean }): ReactNode {
  const { bundled, data } = useDesign();
  const assessed = useAssessed();
  const after = assessed?.city;
  const rules = useMemo(() => after && { before: bundled.city, after }, [bundled, after]);
  // A review must not show, even for a moment, the effect of the draft that was open before it.
  if (!assessed || (fightsAtOnce && assessed.data !== data)) return null;
  if (!rules) return <Notice tone="refusal">Fix the errors in the city’s tables first.</Notice>;
  // Dropped anywhere else, a plan would be opened, and added to the library.
  const dropping = {
    onDrop(event: DragEvent): void {
      event.preventDefault();
      takeDropped(rules.before, [...event.dataTransfer.files]).catch(toastError);
    },
  };
  return (
    <div className={styles.view} data-testid="impact" {...dropping}>
      <PlansImpact rules={rules} />
      <SiegesImpact fightsAtOnce={fightsAtOnce} />
      <RankChart rules={rules} />
      <BuildingCosts rules={rules} />
    </div>
  );
}
