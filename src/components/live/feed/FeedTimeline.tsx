import { useMemo, type ReactNode } from 'react';
import type { FeedSource } from '../../../feed/recording/feed-source';
import { useSignal } from '../../../state/live/use-live-feed';
import { useStatus } from '../../../state/siege/use-source';
import { Timeline } from '../../siege/timeline/Timeline';
import { Button } from '../../ui/Button';
import styles from '../Live.module.css';

/** Pause and speed appear only after rewinding, and affect only this viewer. */
export function FeedTimeline({ source }: { source: FeedSource }): ReactNode {
  const isLive = useSignal(source.isLive);
  const isMoving = useStatus(source, 'playing');
  const speed = useStatus(source, 'speed');
  const following = useMemo(
    () => ({ frame: source.frame, status: source.status, seek: source.seek }),
    [source],
  );
  return (
    <div className={styles.timeline}>
      <Timeline source={isLive ? following : source}>
        {isLive && isMoving && (
          <span className={styles.now}>{speed === 1 ? 'Live' : `Live, at ${speed}×`}</span>
        )}
        {!isLive && source.isArriving && (
          <Button small className={styles.back} onClick={() => source.seek(Infinity)}>
            Back to live
          </Button>
        )}
      </Timeline>
    </div>
  );
}
