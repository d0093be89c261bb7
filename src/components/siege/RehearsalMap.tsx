import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { contains, type Point } from '../../engine/siege/map/tiles';
import type { SiegeSource } from '../../feed/source';
import { useDesk } from '../../state/siege/desk';
import { useLens } from '../../state/siege/lens';
import { scenarios } from '../../state/siege/scenarios';
import { toast } from '../../state/toasts';
import { useHistoryCommands } from '../documents/use-document';
import { useCommands } from '../ui/commands';
import { Segmented } from '../ui/Segmented';
import { Toolbar } from '../ui/Toolbar';
import styles from './map/Map.module.css';
import { SiegeMap } from './map/SiegeMap';

const LENSES = [
  { value: 'everything', label: 'Everything' },
  { value: 'commander', label: "Commander's view" },
] as const;

/** The map with what only a rehearsal has: undo, and the choice of what is shown. */
export function RehearsalMap({ source }: { source: SiegeSource }): ReactNode {
  const history = useHistoryCommands(scenarios);
  const isCommanderView = useLens((lens) => lens.isCommanderView);
  const lens = {
    label: isCommanderView ? 'Show everything' : "Show the commander's view",
    icon: Eye,
    keys: ['v'],
    run: () => useLens.setState({ isCommanderView: !isCommanderView }),
  };
  useCommands('Rehearsal', [lens]);
  const place = (tile: Point): void => {
    if (contains(source.status.value.field.bounds, tile)) useDesk.getState().onPlace?.(tile);
    else toast('That is off the map.');
  };
  return (
    <SiegeMap source={source} buttons={history} menu={[lens]} onStart={place}>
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
