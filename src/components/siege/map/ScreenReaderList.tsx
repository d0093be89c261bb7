import type { ReactNode } from 'react';
import { describeCommand } from '../../../engine/siege/wording/orders';
import { atOrNear } from '../../../engine/siege/wording/places';
import { countOf } from '../../../engine/words';
import { markersFor } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import { useCommanded } from '../../../state/siege/editor';
import { useFrame, useStatus } from '../../../state/siege/use-source';
import { groupLabels } from './group-labels';
import styles from './Map.module.css';

/** Who is where, for screen readers. The Battle panel lists the structures. */
export function ScreenReaderList({ source }: { source: SiegeSource }): ReactNode {
  const frame = useFrame(source);
  const field = useStatus(source, 'field');
  const alliances = useStatus(source, 'alliances');
  const { alliance: ours } = useCommanded(source);
  return (
    <ul className={styles.unseen} aria-label="On the map">
      <li>{countOf(frame?.players.x.length ?? 0, 'player')} in view</li>
      {groupLabels(alliances, frame).map((label) => (
        <li key={label.key}>
          {`${alliances[label.alliance]!.name}: ${label.name}, ${label.tally} ${atOrNear(field, label)}`}
        </li>
      ))}
      {markersFor(frame, ours).map((marker) => (
        <li key={marker.group}>
          {describeCommand(field, alliances[ours]!, { ...marker, action: marker.order })}
        </li>
      ))}
    </ul>
  );
}
