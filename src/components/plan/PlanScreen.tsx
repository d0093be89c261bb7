import { memo, Suspense, type ReactNode } from 'react';
import { useRoute } from 'wouter';
import type { Plan } from '../../engine/city/plan';
import { countOf, formatNumber } from '../../engine/words';
import { useCityRules } from '../../state/city-rules';
import { usePlanEditor } from '../../state/plan/editor';
import { plans } from '../../state/plan/plans';
import { openFile } from '../documents/actions';
import { DocumentBanners } from '../documents/DocumentBanners';
import { useAddressedDocument } from '../documents/use-document';
import { useIncomingFiles } from '../shell/incoming';
import { Workspace } from '../shell/Workspace';
import { deferred } from '../ui/deferred';
import { PlanMap } from './map/PlanMap';
import { BuildingsPanel } from './panels/BuildingsPanel';
import { CityPanel } from './panels/CityPanel';
import { PlanBar } from './PlanBar';
import { RulesBanner } from './RulesBanner';
import { PlanAnalysisContext, useAnalysisOf } from './analysis';

const DesignDialog = deferred(async () => (await import('./design/DesignDialog')).DesignDialog);

export function PlanScreen(): ReactNode {
  // Asked for first, so that broken data is reported as that, and not as a plan that will not open.
  useCityRules();
  const [, params] = useRoute('/plan/*');
  const session = useAddressedDocument(plans, params?.['*']);
  useIncomingFiles('/plan', (file) => openFile(plans, file));
  return (
    <>
      <PlanBar />
      <DocumentBanners store={plans} />
      {session && <Planner plan={session.present} readOnly={session.origin === 'shared'} />}
    </>
  );
}

// A save changes the session, but not the plan.
const Planner = memo(function Planner({
  plan,
  readOnly,
}: {
  plan: Plan;
  readOnly: boolean;
}): ReactNode {
  const analysis = useAnalysisOf(plan, readOnly);
  const sheet = usePlanEditor((editor) => editor.sheet);
  const isDesigning = usePlanEditor((editor) => editor.isDesigning);
  const { gold, legal, problems } = analysis.verdict;
  const summary = (
    <span style={{ color: legal ? 'var(--muted)' : 'var(--refusal)' }}>
      {legal ? `${formatNumber(gold)} g` : countOf(problems.length, 'problem')}
    </span>
  );
  return (
    <PlanAnalysisContext value={analysis}>
      <RulesBanner />
      <Workspace
        left={{ label: 'Buildings', content: <BuildingsPanel /> }}
        right={{ label: 'City', summary, content: <CityPanel /> }}
        sheet={sheet}
        onSheetChange={(side) => usePlanEditor.setState({ sheet: side })}
      >
        <PlanMap />
      </Workspace>
      <Suspense>{isDesigning && <DesignDialog />}</Suspense>
    </PlanAnalysisContext>
  );
});
