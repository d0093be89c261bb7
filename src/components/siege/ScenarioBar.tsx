import { Radio, ScrollText } from 'lucide-react';
import { Suspense, useMemo, useState, type ReactNode } from 'react';
import { headcountOf, type Scenario } from '../../engine/siege/scenario';
import { formatNumber } from '../../engine/words';
import { describeRun, runAsScenario, useViewing } from '../../state/siege/viewing';
import { mapName } from '../../state/siege/maps';
import { scenarios } from '../../state/siege/scenarios';
import { DocumentBar } from '../documents/DocumentBar';
import { Boundary } from '../ui/Boundary';
import { deferred } from '../ui/deferred';
import type { PanelProps } from './panel-props';
import { ScenarioThumbnail } from './ScenarioThumbnail';

const BriefingDialog = deferred(
  async () => (await import('./briefing/BriefingDialog')).BriefingDialog,
);
const GoLiveDialog = deferred(async () => (await import('../live/GoLiveDialog')).GoLiveDialog);

function describeScenario({ alliances, map }: Scenario): string {
  return `${alliances.map((it) => formatNumber(headcountOf(it))).join(' v. ')} · ${mapName(map)}`;
}

const SHARE_NOTE = "Whoever has it can read every alliance's script.";

export function ScenarioBar({ source, scenario }: PanelProps): ReactNode {
  const watching = useViewing((viewing) => viewing.watching);
  const shown = useMemo(
    () => (watching ? runAsScenario(scenario, watching) : scenario),
    [scenario, watching],
  );
  const run = watching && `the run that you are watching: ${describeRun(watching)}`;
  const [dialog, setDialog] = useState<'briefing' | 'live'>();
  const close = (): void => setDialog(undefined);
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
        actions={[
          { label: 'Briefing', icon: ScrollText, run: () => setDialog('briefing') },
          { label: 'Go live', icon: Radio, run: () => setDialog('live') },
        ]}
      />
      <Boundary key={dialog} name={dialog === 'live' ? 'Going live' : 'The briefing'}>
        <Suspense>
          {dialog === 'briefing' && (
            <BriefingDialog
              source={source}
              scenario={shown}
              note={run && `For ${run}.`}
              onClose={close}
            />
          )}
          {dialog === 'live' && <GoLiveDialog scenario={shown} onClose={close} />}
        </Suspense>
      </Boundary>
    </>
  );
}
