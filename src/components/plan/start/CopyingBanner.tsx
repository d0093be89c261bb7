import type { ReactNode } from 'react';
import { standingAs } from '../../../engine/city/progress/standing';
import { useFromSession } from '../../../state/documents/store';
import { setCopying, useCopying } from '../../../state/plan/copying';
import { plans } from '../../../state/plan/plans';
import { startFrom } from '../../../state/plan/start';
import { Banner } from '../../ui/Notice';
import { usePlanAnalysis } from '../analysis';

/** Stays while the player copies their city from the game, until they say that it is complete. */
export function CopyingBanner(): ReactNode {
  const { plan, standing } = usePlanAnalysis();
  const copying = useCopying();
  const planId = useFromSession(plans, ({ id }) => id)!;
  if (!copying[planId] || standing) return null;
  const finish = (): void => startFrom(standingAs(plan));
  return (
    <Banner
      actions={[
        { label: 'This is my city', variant: 'primary', run: finish },
        { label: 'It is only a plan', variant: 'quiet', run: () => setCopying(planId, false) },
      ]}
    >
      <strong>Place what stands in the game today.</strong> Then plan the rest.
    </Banner>
  );
}
