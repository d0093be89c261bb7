import type { CSSProperties, ReactNode } from 'react';
import { STRENGTH_SAMPLE_SECONDS } from '../../../engine/siege/rehearsal/strengths';
import { describeEvent } from '../../../engine/siege/wording/narration';
import { formatClock } from '../../../engine/siege/time';
import { formatNumber } from '../../../engine/words';
import type { SiegeSource } from '../../../feed/source';
import { useStatus } from '../../../state/siege/use-source';
import { AllianceToken } from '../Tokens';
import { isMilestone } from './milestones';
import styles from './Timeline.module.css';

/** About half a mark's width, as a share of the timeline. */
const MARK_REACH = 0.01;
const MOST_MARKS = 4;

/** What the timeline shows under the pointer: the time, each side's living, and the marks there. */
export function TimelinePreview({
  source,
  share,
}: {
  source: SiegeSource;
  share: number;
}): ReactNode {
  const seconds = useStatus(source, 'seconds');
  const field = useStatus(source, 'field');
  const alliances = useStatus(source, 'alliances');
  const second = Math.round(share * seconds);
  const alive = useStatus(source, 'strengths')[Math.round(second / STRENGTH_SAMPLE_SECONDS)];
  const marks = useStatus(source, 'events').filter(
    (event) => isMilestone(event) && Math.abs(event.second - second) <= MARK_REACH * seconds,
  );
  return (
    <div
      className={styles.preview}
      style={{ '--share': share } as CSSProperties}
      data-testid="preview"
      aria-hidden
    >
      <p>
        <strong>{formatClock(second)}</strong>
        {alive?.map((count, alliance) => (
          <span key={alliance}>
            <AllianceToken alliance={alliance} /> {formatNumber(count)}
          </span>
        ))}
      </p>
      {marks.slice(0, MOST_MARKS).map((event, index) => (
        <p key={index}>
          <span className="muted">{formatClock(event.second)}</span>
          {describeEvent({ alliances }, field, event)}
        </p>
      ))}
    </div>
  );
}
