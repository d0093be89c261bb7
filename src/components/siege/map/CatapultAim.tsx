import type { CSSProperties, ReactNode } from 'react';
import { catapultsFor, zoneAt } from '../../../engine/siege/catapults';
import type { Rect } from '../../../engine/siege/map/tiles';
import { partsOf } from '../../../engine/siege/model/command';
import { partFor } from '../../../engine/siege/script-lines';
import { defenderIn } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import { usePointer } from '../../../state/map/pointer';
import { useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { catapultInHand } from '../../../state/siege/tools';
import { useFrameOf, useStatus } from '../../../state/siege/use-source';
import { Pin } from '../../map/StageView';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import styles from './CatapultAim.module.css';
import map from './Map.module.css';

/** The catapult tool's zones and its key. */
export function CatapultAim({ source }: { source: SiegeSource }): ReactNode {
  const field = useStatus(source, 'field');
  const { alliance, group } = useCommanded(source);
  const part = partFor(alliance, useFrameOf(source, defenderIn) ?? 0);
  const chosen = useSiegeEditor((editor) => editor.catapult);
  const catapult = catapultInHand({ field, part, catapult: chosen });
  const pointed = usePointer(({ cursor }) => catapult && cursor && zoneAt(catapult, cursor));
  const aimed = useFrameOf(
    source,
    (frame) =>
      frame?.errands
        ?.map((errand) => (errand.alliance === alliance ? partsOf(errand.command).aim : undefined))
        .find((aim) => aim && aim.catapult === catapult?.number)?.zone,
  );
  if (!catapult || !source.order) return null;
  return (
    <>
      {catapult.zones.map((area, index) => (
        <Area key={index} area={area} isLit={pointed === index + 1}>
          Zone {index + 1}
          {aimed === index + 1 && ' (target)'}
        </Area>
      ))}
      <div className={map.key} data-testid="catapult-key">
        <Segmented
          label="Catapult"
          value={catapult.number}
          options={catapultsFor(field, part).map(({ number }) => ({
            value: number,
            label: `Catapult ${number}`,
          }))}
          onChange={(number) => useSiegeEditor.setState({ catapult: number })}
        />
        <small>
          Click a zone. One player of group {group} goes to the catapult at {catapult.x},{' '}
          {catapult.y} and keeps firing.
        </small>
        <Button small onClick={() => source.order?.(alliance, { action: 'cease-fire', group })}>
          Cease fire
        </Button>
      </div>
    </>
  );
}

function Area(props: { area: Rect; isLit: boolean; children: ReactNode }): ReactNode {
  const { left, bottom, right, top } = props.area;
  const size = { '--wide': right - left + 1, '--high': top - bottom + 1 } as CSSProperties;
  return (
    <Pin at={{ x: (left + right + 1) / 2, y: (bottom + top + 1) / 2 }}>
      <div className={styles.zone} style={size} data-lit={props.isLit}>
        <span>{props.children}</span>
      </div>
    </Pin>
  );
}
