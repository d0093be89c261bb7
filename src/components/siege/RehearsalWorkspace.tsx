import { Suspense, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Scenario } from '../../engine/siege/scenario';
import { useDrawingEditor } from '../../state/drawing/editor';
import { useGameData } from '../../state/siege/game-data';
import { useRehearsal } from '../../state/siege/rehearsal';
import { useIsBriefing } from '../../state/siege/briefing';
import { runAsScenario, useViewing } from '../../state/siege/viewing';
import { Boundary } from '../ui/Boundary';
import { deferred } from '../ui/deferred';
import { Workspace, type PanelSide } from '../shell/Workspace';
import { Tabs } from '../ui/Tabs';
import { Banners } from './Banners';
import { SiegeIntro } from './SiegeIntro';
import { BattlePanel } from './battle/BattlePanel';
import { OddsPanel } from './odds/OddsPanel';
import { OpenPhaseStrip } from './orders/OpenPhaseStrip';
import { OrdersPanel } from './orders/OrdersPanel';
import { RehearsalMap } from './RehearsalMap';
import { ReportPanel } from './report/ReportPanel';
import { RosterDialogs } from './roster/RosterDialogs';
import { ScenarioBar } from './ScenarioBar';
import { CastlePanel } from './setup/CastlePanel';
import { ForcesPanel } from './forces/ForcesPanel';
import { Timeline } from './timeline/Timeline';

const Briefing = deferred(async () => (await import('./briefing/Briefing')).Briefing);

/** A scenario on the local simulator, with the panels that edit it and analyse its battle. */
export function RehearsalWorkspace({ scenario }: { scenario: Scenario }): ReactNode {
  const { source, problems } = useRehearsal(useGameData(), scenario);
  const isBriefing = useIsBriefing();
  const watching = useViewing((viewing) => viewing.watching);
  const shown = useMemo(
    () => (watching ? runAsScenario(scenario, watching) : scenario),
    [scenario, watching],
  );
  const [sheet, setSheet] = useState<PanelSide | null>(null);
  // On a phone the drawing tools would cover all the map that an open sheet leaves.
  useEffect(
    () =>
      useDrawingEditor.subscribe(
        ({ isOpen }, before) => isOpen && !before.isOpen && setSheet(null),
      ),
    [],
  );
  const panel = { source, scenario };
  const plan = [
    { value: 'orders', label: 'Orders', content: <OrdersPanel {...panel} /> },
    { value: 'forces', label: 'Forces', content: <ForcesPanel {...panel} /> },
    { value: 'castle', label: 'Castle', content: <CastlePanel {...panel} /> },
  ];
  const results = [
    { value: 'battle', label: 'Battle', content: <BattlePanel source={source} /> },
    { value: 'odds', label: 'Odds', content: <OddsPanel {...panel} /> },
    { value: 'report', label: 'Report', content: <ReportPanel source={source} /> },
  ];
  return (
    <>
      <ScenarioBar scenario={shown} />
      <RosterDialogs scenario={scenario} />
      {!isBriefing && <SiegeIntro {...panel} />}
      <Banners source={source} scenario={scenario} problems={problems} />
      {isBriefing ? (
        <Boundary name="The briefing">
          <Suspense>
            <Briefing source={source} scenario={shown} />
          </Suspense>
        </Boundary>
      ) : (
        <Workspace
          left={{ label: 'Orders and set-up', content: <Tabs label="Set-up" tabs={plan} /> }}
          right={{ label: 'Battle and odds', content: <Tabs label="Results" tabs={results} /> }}
          sheet={sheet}
          onSheetChange={setSheet}
          footer={
            <>
              <OpenPhaseStrip scenario={scenario} />
              <Timeline source={source} />
            </>
          }
        >
          <RehearsalMap {...panel} />
        </Workspace>
      )}
    </>
  );
}
