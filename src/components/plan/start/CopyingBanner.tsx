import type { ReactNode } from 'react';
import { standingAs } from '../../../engine/city/progress/standing';
import { useFromSession } from '../../../state/documents/store';
import { plans } from '../../../state/plan/plans';
import { startFrom, useCopying } from '../../../state/plan/start';
import { Banner } from '../../ui/Notice';
import { usePlanAnalysis } from '../analysis';

/** Stays while the player copies their city from the game, until they say that it is complete. */
export function CopyingBanner(): ReactNode {
  const { plan, standing } = usePlanAnalysis();
  const planId = useCopying((copying) => copying.planId);
  if (!useFromSession(plans, ({ id }) => id === planId) || standing) return null;
  const finish = (): void => startFrom(standingAs(plan));
  return (
    <Banner actions={[{ label: 'This is my city', variant: 'primary', run: finish }]}>
      <strong>Place what stands in the game today.</strong> Then plan the rest.
    </Banner>
  );
}
