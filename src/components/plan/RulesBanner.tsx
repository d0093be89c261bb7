import { useMemo, type ReactNode } from 'react';
import { rulesChange } from '../../engine/city/made-under';
import { editPlan } from '../../state/plan/plans';
import { Button } from '../ui/Button';
import { Banner } from '../ui/Notice';
import { useSurvey } from './survey';

export function RulesBanner(): ReactNode {
  const { rules, plan, readOnly } = useSurvey();
  const change = useMemo(() => rulesChange(rules, plan), [rules, plan]);
  if (!change) return null;
  const accept = (
    <Button small onClick={() => editPlan(() => ({}))}>
      Got it
    </Button>
  );
  return (
    <Banner tone={change.matters ? 'warning' : 'plain'} actions={!readOnly && accept}>
      {change.message}
    </Banner>
  );
}
