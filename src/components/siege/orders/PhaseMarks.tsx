import type { ReactNode } from 'react';
import { groupBy } from '../../../engine/lists';
import { middleOfTile } from '../../../engine/point';
import { tileOf } from '../../../engine/siege/map/tiles';
import { markersOf } from '../../../engine/siege/script-lines';
import type { ScriptLine } from '../../../engine/siege/scenario';
import { markersFor } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import { useCommanded } from '../../../state/siege/editor';
import { useFrame } from '../../../state/siege/use-source';
import { Pin } from '../../map/StageView';
import { GroupToken } from '../Tokens';
import styles from './Phases.module.css';

/** Where a phase sends each group, unless the battle has that marker on the map just now. */
export function PhaseMarks(props: { source: SiegeSource; lines: ScriptLine[] }): ReactNode {
  const { source, lines } = props;
  const { alliance } = useCommanded(source);
  const live = markersFor(useFrame(source), alliance);
  const marks = markersOf(lines).filter(
    (mark) => !live.some((it) => it.group === mark.group && tileOf(it) === tileOf(mark)),
  );
  return (
    <div aria-hidden>
      {[...groupBy(marks, tileOf)].map(([tile, here]) => (
        <Pin key={tile} at={middleOfTile(here[0]!)} className={styles.mark}>
          {here.map(({ group }, index) => (
            <GroupToken key={index} alliance={alliance} group={group} />
          ))}
        </Pin>
      ))}
    </div>
  );
}
