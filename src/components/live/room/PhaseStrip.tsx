import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { isLeader } from '../../../engine/siege/net/live/roles';
import { triggerWords } from '../../../engine/siege/wording/orders';
import { isUnderWay, type LiveFeed } from '../../../feed/live/live-feed';
import { useSignal } from '../../../state/live/use-live-feed';
import { Button } from '../../ui/Button';
import styles from './Room.module.css';

/** The alliance's present phase, and for its leaders a button that calls the next before its trigger. */
export function PhaseStrip({ feed }: { feed: LiveFeed }): ReactNode {
  const news = useSignal(feed.news);
  const { present, next } = news.phase ?? {};
  const { field, role } = news.source!.playback.setup;
  const mayCall = next && isLeader(role!.rank) && isUnderWay(news);
  if ((!present && !mayCall) || news.clock?.phase === 'over') return null;
  return (
    <section className={styles.phase} aria-label="Phase">
      <output data-testid="present-phase">
        {present && (
          <>
            <small>
              {present.index + 1} of {present.count}
            </small>{' '}
            <strong>{present.name}</strong> {present.text}
          </>
        )}
      </output>
      {mayCall && (
        <Button
          small
          icon={SkipForward}
          title={`${triggerWords(field, next.when).full}, it starts by itself`}
          onClick={() => feed.ask({ type: 'call-phase', part: next.part, index: next.index })}
        >
          <span>Start “{next.name}”</span>
        </Button>
      )}
    </section>
  );
}
