import { useLayoutEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { Drawing } from '../../../engine/drawing/drawing';
import type { FeedSource } from '../../../feed/recording/feed-source';
import { useSiegeEditor } from '../../../state/siege/editor';
import { useStatus } from '../../../state/siege/use-source';
import { Workspace } from '../../shell/Workspace';
import { BattlePanel } from '../../siege/battle/BattlePanel';
import { SiegeMap } from '../../siege/map/SiegeMap';
import { ReportPanel } from '../../siege/report/ReportPanel';
import { Tabs } from '../../ui/Tabs';
import { RealReportPanel } from '../report/RealReportPanel';
import { FeedBar } from './FeedBar';
import { FeedGroups } from './FeedGroups';
import { FeedTimeline } from './FeedTimeline';
import { ToldPanel } from './ToldPanel';

interface FeedViewProps {
  source: FeedSource;
  name: string;
  /** In the top bar. */
  light?: ReactNode;
  /** For the left panel, in place of the plain list of groups. */
  panel?: ReactNode;
  /** Shown over the alliance's own drawing. */
  phaseDrawing?: Drawing;
  pins?: ReactNode;
  overMap?: ReactNode;
  /** Between the top bar and the map. */
  children?: ReactNode;
}

/** A feed, live or recorded, on the Siege screen's own map, panels and timeline. */
export function FeedView(props: FeedViewProps): ReactNode {
  const { source, name, light, panel, phaseDrawing, pins, overMap, children } = props;
  const { role, scenario, alliance } = source.playback.setup;
  const standing = scenario.alliances[alliance]?.drawing;
  const drawing = useMemo(
    () => phaseDrawing && { shapes: [...(standing ?? []), ...phaseDrawing] },
    [standing, phaseDrawing],
  );
  useFreshEditor(source);
  const isSimulated = useStatus(source, 'report') !== undefined;
  const isReal = useSyncExternalStore(source.latest.subscribe, () =>
    role ? source.playback.setup.isReal === true : source.playback.packets > 0,
  );
  const hasReport = isSimulated || isReal;
  const [chosen, setChosen] = useState<string>();
  const battle =
    role?.rank === 'host' ? <BattlePanel source={source} /> : <ToldPanel source={source} />;
  const results = [
    { value: 'battle', label: 'Battle', content: battle },
    {
      value: 'report',
      label: 'Report',
      content: isSimulated ? <ReportPanel source={source} /> : <RealReportPanel source={source} />,
    },
  ];
  const shown = chosen ?? (source.isArriving && isSimulated ? 'report' : 'battle');
  return (
    <>
      <FeedBar source={source} name={name} light={light} />
      {children}
      <Workspace
        left={{
          label: panel ? 'Room and orders' : 'Orders',
          content: panel ?? <FeedGroups source={source} />,
        }}
        right={{
          label: hasReport ? 'Battle and report' : 'Battle',
          content: hasReport ? (
            <Tabs label="Results" tabs={results} value={shown} onChange={setChosen} />
          ) : (
            battle
          ),
        }}
        footer={<FeedTimeline source={source} />}
      >
        <SiegeMap source={source} drawing={drawing} pins={pins}>
          {overMap}
        </SiegeMap>
      </Workspace>
    </>
  );
}

/** The editor's state is shared with the Siege screen, so it is restored on leaving. */
function useFreshEditor({ playback: { setup }, order }: FeedSource): void {
  useLayoutEffect(() => {
    const before = useSiegeEditor.getState();
    // A click must not send an order to somebody's game server, or in a real siege, until a tool has been picked for it.
    const tool = order && setup.role && !setup.isReal ? 'attack' : 'look';
    const alliance = setup.alliance < 0 ? 1 : setup.alliance;
    useSiegeEditor.setState({ ...useSiegeEditor.getInitialState(), alliance, tool }, true);
    return () => useSiegeEditor.setState(before, true);
  }, [setup, order]);
}
