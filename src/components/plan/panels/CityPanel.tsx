import { memo, type ReactNode } from 'react';
import { radiusAt } from '../../../engine/city/land';
import { showTab, usePlanEditor } from '../../../state/plan/editor';
import { editPlan } from '../../../state/plan/plans';
import { deferred } from '../../ui/deferred';
import { Section } from '../../ui/Section';
import { Segmented } from '../../ui/Segmented';
import { Tabs } from '../../ui/Tabs';
import { OrderTab } from '../order/OrderTab';
import { Start } from '../start/Start';
import { usePlanAnalysis } from '../analysis';
import { FindingList } from './Findings';
import { Gold } from './Gold';
import { VerdictNotice } from './VerdictNotice';

const WallsTab = deferred(async () => (await import('./WallsTab')).WallsTab);
const DefenceTab = deferred(async () => (await import('../defence/DefenceTab')).DefenceTab);
const GuildTab = deferred(async () => (await import('./GuildTab')).GuildTab);

export function CityPanel(): ReactNode {
  const { rules, plan, verdict, readOnly } = usePlanAnalysis();
  return (
    <>
      <Section title="City rank" aside={`Radius ${radiusAt(rules, plan.cityRank)} tiles`}>
        <Segmented
          label="City rank"
          value={plan.cityRank}
          options={rules.cityRanks.map((_, index) => ({ value: index + 1, label: index + 1 }))}
          disabled={readOnly}
          onChange={(cityRank) => editPlan(() => ({ cityRank }))}
        />
      </Section>
      <Gold />
      {!readOnly && <Start />}
      <VerdictNotice />
      <CityTabs problemCount={verdict.problems.length} />
    </>
  );
}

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
      {legal && <p className="muted">No problems. The plan follows every rule.</p>}
      <FindingList label="Problems" findings={problems} />
      {notes.length > 0 && (
        <Section title="Worth knowing">
          <FindingList advice label="Notes" findings={notes} />
        </Section>
      )}
    </>
  );
}
