import { ScrollText } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { openingFrame } from '../../art/siege/framing';
import { paintField } from '../../art/siege/portrait';
import { headcountOf, type Scenario } from '../../engine/siege/scenario';
import { formatNumber } from '../../engine/words';
import { useGameData } from '../../state/siege/game-data';
import { fieldOf, mapName } from '../../state/siege/maps';
import { scenarios } from '../../state/siege/scenarios';
import { DocumentBar } from '../documents/DocumentBar';
import { Boundary } from '../ui/Boundary';
import type { PanelProps } from './orders/OrdersPanel';

const BriefingDialog = lazy(async () => ({
  default: (await import('./briefing/BriefingDialog')).BriefingDialog,
}));

function describeScenario({ alliances, map }: Scenario): string {
  return `${alliances.map((it) => formatNumber(headcountOf(it))).join(' v. ')} · ${mapName(map)}`;
}

function Thumbnail({ document: { map } }: { document: Scenario }): ReactNode {
  const data = useGameData();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const { field } = fieldOf(data, map);
    paintField(canvas.current!.getContext('2d')!, { data, field }, openingFrame(field));
  }, [data, map]);
  return <canvas ref={canvas} width={480} height={360} style={{ width: '100%' }} aria-hidden />;
}

export function ScenarioBar(props: PanelProps): ReactNode {
  const [isBriefing, setBriefing] = useState(false);
  return (
    <>
      <DocumentBar
        store={scenarios}
        Thumbnail={Thumbnail}
        describe={describeScenario}
        shareNote="The link holds every alliance's script."
        actions={[{ label: 'Briefing', icon: ScrollText, run: () => setBriefing(true) }]}
      />
      <Boundary name="The briefing">
        <Suspense>
          {isBriefing && <BriefingDialog {...props} onClose={() => setBriefing(false)} />}
        </Suspense>
      </Boundary>
    </>
  );
}
