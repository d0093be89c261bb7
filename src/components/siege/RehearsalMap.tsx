import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOurs } from '../../state/siege/editor';
import { useViewing } from '../../state/siege/viewing';
import { useOpenPhase } from '../../state/siege/phases';
import { scenarios } from '../../state/siege/scenarios';
import { useHistoryCommands } from '../documents/use-document';
import { useCommands } from '../ui/commands';
import { Segmented } from '../ui/Segmented';
import { Toolbar } from '../ui/Toolbar';
import styles from './map/Map.module.css';
import { SiegeMap } from './map/SiegeMap';
import { PhaseMarks } from './orders/PhaseMarks';
import type { PanelProps } from './panel-props';
import { useDrawingSlot } from './use-drawing-slot';

const VIEWS = [
  { value: 'everything', label: 'Everything' },
  { value: 'commander', label: "Commander's view" },
] as const;

/** The map with what only a rehearsal has: undo, and the choice of what is shown. */
export function RehearsalMap({ source, scenario }: PanelProps): ReactNode {
  const open = useOpenPhase(scenario.alliances[useOurs(scenario)]!);
  const drawing = useDrawingSlot({ source, scenario });
  const history = useHistoryCommands(scenarios);
  const isCommanderView = useViewing((viewing) => viewing.isCommanderView);
  const viewChoice = {
    label: isCommanderView ? 'Show everything' : "Show the commander's view",
    icon: Eye,
    keys: ['v'],
    run: () => useViewing.setState({ isCommanderView: !isCommanderView }),
  };
  useCommands('Rehearsal', [viewChoice]);
  return (
    <SiegeMap
      source={source}
      drawing={drawing}
      pins={open && <PhaseMarks source={source} lines={open.lines} />}
      buttons={history}
      menu={[viewChoice]}
    >
      <Toolbar label="What is shown" at="top-right" className={styles.viewChoice}>
        <Segmented
          label="What is shown"
          value={isCommanderView ? 'commander' : 'everything'}
          options={VIEWS}
          onChange={viewChoice.run}
        />
      </Toolbar>
    </SiegeMap>
  );
}
