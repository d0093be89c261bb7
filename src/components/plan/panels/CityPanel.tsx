import { ListChecks } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { radiusAt } from '../../../engine/city/land';
import type { CityRules } from '../../../engine/data/city-schema';
import { showTab, usePlanEditor } from '../../../state/plan/editor';
import { editPlan } from '../../../state/plan/plans';
import { Button } from '../../ui/Button';
import { deferred } from '../../ui/deferred';
import { Section } from '../../ui/Section';
import { Segmented } from '../../ui/Segmented';
import { Tabs } from '../../ui/Tabs';
import { Start } from '../start/Start';
import { usePlanAnalysis } from '../analysis';
import { rankChoices } from '../choices';
import { FindingList } from './Findings';
import { Gold } from './Gold';
import { VerdictNotice } from './VerdictNotice';

const OrderTab = deferred(async () => (await import('../order/OrderTab')).OrderTab);
const WallsTab = deferred(async () => (await import('./WallsTab')).WallsTab);
const DefenceTab = deferred(async () => (await import('../defence/DefenceTab')).DefenceTab);
const GuildTab = deferred(async () => (await import('./GuildTab')).GuildTab);

export function CityPanel(): ReactNode {
  const { rules, plan, verdict, readOnly } = usePlanAnalysis();
  return (
    <>
      <CityRank rules={rules} cityRank={plan.cityRank} readOnly={readOnly} />
      <Gold />
      {!readOnly && <Start />}
      <VerdictNotice />
      <CityTabs problemCount={verdict.problems.length} />
    </>
  );
}

interface CityRankProps {
  rules: CityRules;
  cityRank: number;
  readOnly: boolean;
}

// React writes to a form's controls at each render, and the browser then styles and lays them out again.
const CityRank = memo(function CityRank({ rules, cityRank, readOnly }: CityRankProps): ReactNode {
  return (
    <Section title="City rank" aside={`Radius ${radiusAt(rules, cityRank)} tiles`}>
      <Segmented
        label="City rank"
        value={cityRank}
        options={rankChoices(1, rules.cityRanks.length)}
        disabled={readOnly}
        onChange={(chosen) => editPlan(() => ({ cityRank: chosen }))}
      />
    </Section>
  );
});

// Each tab's content follows the plan by itself.
const CityTabs = memo(function CityTabs({ problemCount }: { problemCount: number }): ReactNode {
  const tab = usePlanEditor((editor) => editor.tab);
  return (
    <Tabs
      dense
      label="City"
      value={tab}
      onChange={showTab}
      tabs={[
        { value: 'problems', label: 'Problems', badge: problemCount, content: <Problems /> },
        { value: 'order', label: 'Build order', content: <OrderTab /> },
        { value: 'walls', label: 'Walls', content: <WallsTab /> },
        { value: 'defence', label: 'Defence', content: <DefenceTab /> },
        { value: 'guild', label: 'Guild', content: <GuildTab /> },
      ]}
    />
  );
});

function Problems(): ReactNode {
  const { legal, problems, notes } = usePlanAnalysis().verdict;
  return (
    <>
      {legal && (
        <>
          <p className="muted">No problems. The plan follows every rule.</p>
          <Button icon={ListChecks} onClick={() => showTab('order')}>
            See what to build first
          </Button>
        </>
      )}
      <FindingList label="Problems" findings={problems} />
      {notes.length > 0 && (
        <Section title="Worth knowing">
          <FindingList advice label="Notes" findings={notes} />
        </Section>
      )}
    </>
  );
}
