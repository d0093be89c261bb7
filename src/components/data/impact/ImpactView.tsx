import { useMemo, type ReactNode } from 'react';
import { Notice } from '../../ui/Notice';
import { useDesign } from '../design';
import { PlansImpact } from './PlansImpact';
import { RankChart } from './RankChart';
import { SiegesImpact } from './SiegesImpact';

export function ImpactView(): ReactNode {
  const { bundled, assessment } = useDesign();
  const after = assessment?.city;
  const rules = useMemo(() => after && { before: bundled.city, after }, [bundled, after]);
  if (!assessment) return null;
  if (!rules) return <Notice tone="refusal">Mend the errors in the city’s tables first.</Notice>;
  return (
    <>
      <PlansImpact rules={rules} />
      <RankChart rules={rules} />
      <SiegesImpact />
    </>
  );
}
