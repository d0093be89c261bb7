import { lazy, Suspense, type ReactNode } from 'react';
import { useOurs } from '../../../state/siege/editor';
import { showRosterDialog, useRosterDialog } from '../../../state/siege/rosters';
import type { Scenario } from '../../../engine/siege/scenario';
import { Boundary } from '../../ui/Boundary';
import { useEventListener } from '../../ui/use-event-listener';

const ListDialog = lazy(async () => ({ default: (await import('./ListDialog')).ListDialog }));
const PartiesDialog = lazy(async () => ({
  default: (await import('./PartiesDialog')).PartiesDialog,
}));

/** Apart from the Forces panel, since a list can be dropped while that is closed. */
export function RosterDialogs({ scenario }: { scenario: Scenario }): ReactNode {
  const { shown } = useRosterDialog();
  const ours = useOurs(scenario);
  useEventListener(window, 'popstate', () => showRosterDialog());
  return (
    <Boundary key={shown} name="The roster">
      <Suspense>
        {shown === 'list' && <ListDialog scenario={scenario} ours={ours} />}
        {shown === 'parties' && <PartiesDialog scenario={scenario} ours={ours} />}
      </Suspense>
    </Boundary>
  );
}
