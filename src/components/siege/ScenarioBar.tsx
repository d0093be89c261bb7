import { ScrollText } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { headcountOf, type Scenario } from '../../engine/siege/scenario';
import { formatNumber } from '../../engine/words';
import { mapName } from '../../state/siege/maps';
import { scenarios } from '../../state/siege/scenarios';
import { DocumentBar } from '../documents/DocumentBar';
import { GoLiveButton } from '../live/GoLiveButton';
import { TopBarSlot } from '../shell/TopBarSlot';
import { Boundary } from '../ui/Boundary';
import { deferred } from '../ui/deferred';
import type { PanelProps } from './orders/OrdersPanel';
import styles from './ScenarioBar.module.css';
import { ScenarioThumbnail } from './ScenarioThumbnail';

const BriefingDialog = deferred(
  async () => (await import('./briefing/BriefingDialog')).BriefingDialog,
);

function describeScenario({ alliances, map }: Scenario): string {
  return `${alliances.map((it) => formatNumber(headcountOf(it))).join(' v. ')} · ${mapName(map)}`;
}

export function ScenarioBar(props: PanelProps): ReactNode {
  const [isBriefing, setBriefing] = useState(false);
  return (
    <>
      <DocumentBar
        store={scenarios}
        Thumbnail={ScenarioThumbnail}
        describe={describeScenario}
        shareNote="The link holds every alliance's script."
        actions={[{ label: 'Briefing', icon: ScrollText, run: () => setBriefing(true) }]}
      />
      <TopBarSlot>
        <div className={styles.goLive}>
          <GoLiveButton scenario={props.scenario} />
        </div>
      </TopBarSlot>
      <Boundary name="The briefing">
        <Suspense>
          {isBriefing && <BriefingDialog {...props} onClose={() => setBriefing(false)} />}
        </Suspense>
      </Boundary>
    </>
  );
}
