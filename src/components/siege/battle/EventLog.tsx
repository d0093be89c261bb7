import { memo, useMemo, useState, type ReactNode } from 'react';
import type { BattleEvent } from '../../../engine/siege/model/event';
import { mainEvents } from '../../../engine/siege/analysis/turning-points';
import { describeEvent } from '../../../engine/siege/wording/narration';
import { formatClock } from '../../../engine/siege/time';
import type { SiegeSource } from '../../../feed/source';
import { useFrameOf, useStatus } from '../../../state/siege/use-source';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { goToEvent } from '../go-to-event';
import panels from '../Panels.module.css';
import styles from './Battle.module.css';

const PAGE = 40;

/** What has happened up to the playhead, the latest first. A click goes to that moment and place. */
export function EventLog({ source }: { source: SiegeSource }): ReactNode {
  const all = useStatus(source, 'events');
  const [showsMinor, setShowsMinor] = useState(false);
  const main = useMemo(() => mainEvents(all), [all]);
  const events = showsMinor ? all : main;
  const count = useFrameOf(source, (frame) => {
    if (frame?.winner !== undefined) return events.length;
    return events.findLastIndex(({ second }) => second < (frame?.second ?? 0)) + 1;
  });
  const [most, setMost] = useState(PAGE);
  const first = Math.max(count - most, 0);
  return (
    <Section
      title="Events"
      aside={
        main.length < all.length && (
          <Button
            small
            variant="quiet"
            aria-pressed={showsMinor}
            title="The built-in commander's orders, outlaws, and later life stones and wall jumps"
            onClick={() => setShowsMinor(!showsMinor)}
          >
            Show minor events
          </Button>
        )
      }
    >
      {count === 0 && <p className="muted">None so far.</p>}
      <ol className={panels.rows}>
        {events
          .slice(first, count)
          .map((event, index) => <Entry key={first + index} source={source} event={event} />)
          .toReversed()}
      </ol>
      {first > 0 && (
        <Button small variant="quiet" className={panels.add} onClick={() => setMost(most + PAGE)}>
          Show earlier events
        </Button>
      )}
    </Section>
  );
}

const Entry = memo(function Entry(props: { source: SiegeSource; event: BattleEvent }): ReactNode {
  const { source, event } = props;
  const alliances = useStatus(source, 'alliances');
  const field = useStatus(source, 'field');
  return (
    <li>
      <button
        className={`${panels.row} ${styles.event}`}
        disabled={!source.seek}
        onClick={() => goToEvent(source, event)}
      >
        <small>{formatClock(event.second)}</small>
        <span className={panels.grow}>{describeEvent({ alliances }, field, event)}</span>
      </button>
    </li>
  );
});
