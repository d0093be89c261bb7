import { Suspense, type ReactNode } from 'react';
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
import { CopyingBanner } from './start/CopyingBanner';
import { PlanIntro } from './start/PlanIntro';
import { orderLeft, PlanAnalysisContext, useAnalysisOf } from './analysis';

const DesignDialog = deferred(async () => (await import('./design/DesignDialog')).DesignDialog);
const StartDialog = deferred(async () => (await import('./start/StartDialog')).StartDialog);

export function PlanScreen(): ReactNode {
  // Asked for first, so that broken data is reported as that, and not as a plan that will not open.
  useCityRules();
  const [, params] = useRoute('/plan/*');
  const session = useAddressedDocument(plans, params?.['*']);
  useIncomingFiles('/plan', (file) => openFile(plans, file));
  return (
    <>
      <PlanBar />
      <PlanIntro />
      <DocumentBanners store={plans} />
      {session && <Planner plan={session.present} readOnly={session.origin === 'shared'} />}
    </>
  );
}

function Planner({ plan, readOnly }: { plan: Plan; readOnly: boolean }): ReactNode {
  const analysis = useAnalysisOf(plan, readOnly);
  const sheet = usePlanEditor((editor) => editor.sheet);
  const dialog = usePlanEditor((editor) => editor.dialog);
  const { verdict } = analysis;
  const remaining = orderLeft(analysis);
  const { legal, problems } = verdict;
  const cost = remaining
    ? `${formatNumber(remaining.gold)} gold to go`
    : `${formatNumber(verdict.gold)} gold`;
  const summary = (
    <span style={{ color: legal ? 'var(--muted)' : 'var(--refusal)' }}>
      {legal ? cost : countOf(problems.length, 'problem')}
    </span>
  );
  return (
    <PlanAnalysisContext value={analysis}>
      <RulesBanner />
      <CopyingBanner />
      <Workspace
        left={{ label: 'Buildings', content: <BuildingsPanel readOnly={readOnly} /> }}
        right={{ label: 'City', summary, content: <CityPanel /> }}
        sheet={sheet}
        onSheetChange={(side) => usePlanEditor.setState({ sheet: side })}
      >
        <PlanMap />
      </Workspace>
      <Suspense>
        {dialog === 'design' && <DesignDialog />}
        {dialog === 'start' && <StartDialog />}
      </Suspense>
    </PlanAnalysisContext>
  );
}
