import { Radio, ScrollText } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { headcountOf, type Scenario } from '../../engine/siege/scenario';
import { formatNumber } from '../../engine/words';
import { describeRun, useViewing } from '../../state/siege/viewing';
import { showView, useIsBriefing } from '../../state/siege/briefing';
import { mapName } from '../../state/siege/maps';
import { scenarios } from '../../state/siege/scenarios';
import { DocumentBar } from '../documents/DocumentBar';
import { Boundary } from '../ui/Boundary';
import { deferred } from '../ui/deferred';
import { ScenarioThumbnail } from './ScenarioThumbnail';

const GoLiveDialog = deferred(async () => (await import('../live/GoLiveDialog')).GoLiveDialog);

function describeScenario({ alliances, map }: Scenario): string {
  return `${alliances.map((it) => formatNumber(headcountOf(it))).join(' against ')} · ${mapName(map)}`;
}

const SHARE_NOTE =
  "Anyone with this link can read every alliance's script and names. For your own players, open Briefing and press Post.";

/** `scenario` is what goes live: the open one, or the run that is being watched. */
export function ScenarioBar({ scenario }: { scenario: Scenario }): ReactNode {
  const watching = useViewing((viewing) => viewing.watching);
  const run = watching && `the run that you are watching: ${describeRun(watching)}`;
  const [isGoingLive, setGoingLive] = useState(false);
  const briefing = { label: 'Briefing', icon: ScrollText, run: () => showView('briefing') };
  const views = useIsBriefing() ? [] : [briefing];
  return (
    <>
      <DocumentBar
        store={scenarios}
        Thumbnail={ScenarioThumbnail}
        describe={describeScenario}
        shareNote={
          run
            ? `${SHARE_NOTE} It is not ${run}. To share that, press “Keep it as a scenario” first.`
            : SHARE_NOTE
        }
        actions={[...views, { label: 'Go live', icon: Radio, run: () => setGoingLive(true) }]}
      />
      {isGoingLive && (
        <Boundary name="Going live">
          <Suspense>
            <GoLiveDialog scenario={scenario} onClose={() => setGoingLive(false)} />
          </Suspense>
        </Boundary>
      )}
    </>
  );
}
