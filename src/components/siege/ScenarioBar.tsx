import { Radio, ScrollText } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { headcountOf, type Scenario } from '../../engine/siege/scenario';
import { formatNumber } from '../../engine/words';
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

export function ScenarioBar(props: PanelProps): ReactNode {
  const [dialog, setDialog] = useState<'briefing' | 'live'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <DocumentBar
        store={scenarios}
        Thumbnail={ScenarioThumbnail}
        describe={describeScenario}
        shareNote="Whoever has it can read every alliance's script."
        actions={[
          { label: 'Briefing', icon: ScrollText, run: () => setDialog('briefing') },
          { label: 'Go live', icon: Radio, run: () => setDialog('live') },
        ]}
      />
      <Boundary key={dialog} name={dialog === 'live' ? 'Going live' : 'The briefing'}>
        <Suspense>
          {dialog === 'briefing' && <BriefingDialog {...props} onClose={close} />}
          {dialog === 'live' && <GoLiveDialog scenario={props.scenario} onClose={close} />}
        </Suspense>
      </Boundary>
    </>
  );
}
