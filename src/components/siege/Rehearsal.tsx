import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { contains, type Point } from '../../engine/siege/map/tiles';
import type { Scenario } from '../../engine/siege/scenario';
import type { SiegeSource } from '../../feed/source';
import { useCommanded } from '../../state/siege/desk';
import { useGameData } from '../../state/siege/game-data';
import { useLens, useRehearsal } from '../../state/siege/rehearsal';
import { editAlliance, scenarios } from '../../state/siege/scenarios';
import { toast } from '../../state/toasts';
import { useHistoryCommands } from '../documents/use-document';
import { Workspace } from '../shell/Workspace';
import { useCommands } from '../ui/commands';
import { Segmented } from '../ui/Segmented';
import { Tabs } from '../ui/Tabs';
import { Toolbar } from '../ui/Toolbar';
import { Banners } from './Banners';
import { BattlePanel } from './battle/BattlePanel';
import styles from './map/Map.module.css';
import { SiegeMap } from './map/SiegeMap';
import { OddsPanel } from './odds/OddsPanel';
import { OrdersPanel } from './orders/OrdersPanel';
import { ReportPanel } from './report/ReportPanel';
import { ScenarioBar } from './ScenarioBar';
import { CastlePanel } from './setup/CastlePanel';
import { ForcesPanel } from './setup/ForcesPanel';
import { Timeline } from './timeline/Timeline';

const LENSES = [
  { value: 'everything', label: 'Everything' },
  { value: 'commander', label: "Commander's view" },
] as const;

/** A scenario on the local simulator, with all that edits and judges it. */
export function Rehearsal({ scenario }: { scenario: Scenario }): ReactNode {
  const { source, problems } = useRehearsal(useGameData(), scenario);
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
      <ScenarioBar {...panel} />
      <Banners source={source} scenario={scenario} problems={problems} />
      <Workspace
        left={{ label: 'Orders and set-up', content: <Tabs label="Set-up" tabs={plan} /> }}
        right={{ label: 'Battle and odds', content: <Tabs label="Results" tabs={results} /> }}
        footer={<Timeline source={source} />}
      >
        <RehearsalMap source={source} />
      </Workspace>
    </>
  );
}

function RehearsalMap({ source }: { source: SiegeSource }): ReactNode {
  const history = useHistoryCommands(scenarios);
  const { alliance, group } = useCommanded(source);
  const isCommanderView = useLens((lens) => lens.isCommanderView);
  const lens = {
    label: isCommanderView ? 'Show everything' : "Show the commander's view",
    icon: Eye,
    keys: ['v'],
    run: () => useLens.setState({ isCommanderView: !isCommanderView }),
  };
  useCommands('Rehearsal', [lens]);
  const placeStart = (tile: Point): void => {
    if (!contains(source.status.value.field.bounds, tile)) return toast('That is off the map.');
    editAlliance(alliance, ({ groups }) => Object.assign(groups[group - 1] ?? {}, { start: tile }));
    source.seek?.(0);
  };
  return (
    <SiegeMap source={source} buttons={history} menu={[lens]} onStart={placeStart}>
      <Toolbar label="What is shown" at="top-right" className={styles.lens}>
        <Segmented
          label="What is shown"
          value={isCommanderView ? 'commander' : 'everything'}
          options={LENSES}
          onChange={lens.run}
        />
      </Toolbar>
    </SiegeMap>
  );
}
