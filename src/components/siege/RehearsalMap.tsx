import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SiegeSource } from '../../feed/source';
import { useViewing } from '../../state/siege/viewing';
import { scenarios } from '../../state/siege/scenarios';
import { useHistoryCommands } from '../documents/use-document';
import { useCommands } from '../ui/commands';
import { Segmented } from '../ui/Segmented';
import { Toolbar } from '../ui/Toolbar';
import styles from './map/Map.module.css';
import { SiegeMap } from './map/SiegeMap';

const VIEWS = [
  { value: 'everything', label: 'Everything' },
  { value: 'commander', label: "Commander's view" },
] as const;

/** The map with what only a rehearsal has: undo, and the choice of what is shown. */
export function RehearsalMap({ source }: { source: SiegeSource }): ReactNode {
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
    <SiegeMap source={source} buttons={history} menu={[viewChoice]}>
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
