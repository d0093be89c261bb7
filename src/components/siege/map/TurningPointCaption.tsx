import { useMemo, type ReactNode } from 'react';
import { turningPoints } from '../../../engine/siege/analysis/turning-points';
import { formatClock } from '../../../engine/siege/time';
import { describeEvent } from '../../../engine/siege/wording/narration';
import type { SiegeSource } from '../../../feed/source';
import { useFrameOf, useStatus } from '../../../state/siege/use-source';
import styles from './Map.module.css';

/** On the screen, whatever the speed. */
const SHOWN_SECONDS = 3;

/** Says what has just happened, for a few seconds after each turning point. */
export function TurningPointCaption({ source }: { source: SiegeSource }): ReactNode {
  const field = useStatus(source, 'field');
  const alliances = useStatus(source, 'alliances');
  const events = useStatus(source, 'events');
  const speed = useStatus(source, 'speed');
  const shown = SHOWN_SECONDS * (useStatus(source, 'playing') ? speed : 1);
  const points = useMemo(() => turningPoints(field, events), [field, events]);
  const event = useFrameOf(source, (frame) => {
    if (frame?.winner !== undefined) return points.at(-1);
    const now = frame?.second ?? 0;
    return points.findLast(({ second }) => second < now && now <= second + shown);
  });
  if (!event) return null;
  return (
    <p className={styles.caption} data-at="caption" data-testid="turning-point">
      <span className="muted">{formatClock(event.second)}</span>{' '}
      {describeEvent({ alliances }, field, event)}
    </p>
  );
}
