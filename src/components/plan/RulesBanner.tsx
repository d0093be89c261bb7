import { lazy, Suspense, useMemo, useState, type ReactNode } from 'react';
import { rulesChange } from '../../engine/city/made-under';
import { isUnsaved } from '../../state/documents/config';
import { useSession } from '../../state/documents/store';
import { editPlan, plans } from '../../state/plan/plans';
import { usePreview } from '../../state/rules-in-use';
import { Banner } from '../ui/Notice';
import { usePlanAnalysis } from './analysis';

const RulesReport = lazy(async () => ({
  default: (await import('../data/impact/RulesReport')).RulesReport,
}));

export function RulesBanner(): ReactNode {
  const { rules, plan, readOnly } = usePlanAnalysis();
  const session = useSession(plans)!;
  // An edit takes the plan's stamp off, and only the copy that is saved gets a new one.
  const stamped = (!isUnsaved(session) && session.stamped) || plan;
  const change = useMemo(() => rulesChange(rules, stamped), [rules, stamped]);
  const isPreview = usePreview(({ preview }) => preview !== undefined);
  const [isReportOpen, setReportOpen] = useState(false);
  if (!change) return null;
  const { oldRules } = change;
  const actions = [
    oldRules && { label: 'See what changed', run: () => setReportOpen(true) },
    !readOnly && !isPreview && { label: 'Got it', run: () => editPlan(() => ({})) },
  ];
  return (
    <>
      <Banner tone={change.matters ? 'warning' : 'plain'} actions={actions}>
        {change.message}
      </Banner>
      <Suspense>
        {isReportOpen && oldRules && (
          <RulesReport
            plan={plan}
            before={oldRules}
            after={rules}
            onClose={() => setReportOpen(false)}
          />
        )}
      </Suspense>
    </>
  );
}
