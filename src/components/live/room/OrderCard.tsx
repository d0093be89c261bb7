import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { frameAround } from '../../../art/siege/framing';
import { ORDER_LOOKS } from '../../../art/siege/looks';
import { placeName } from '../../../engine/siege/narration';
import { formatClock } from '../../../engine/siege/time';
import { capitalised } from '../../../engine/words';
import type { FeedSource } from '../../../feed/recording/feed-source';
import { knownRoom, rememberRoom } from '../../../state/live/memory';
import { useSignal } from '../../../state/live/use-live-feed';
import { useCommanded, useDesk } from '../../../state/siege/desk';
import { useFrameOf, useStatus } from '../../../state/siege/use-source';
import { OrderGlyph } from '../../siege/Tokens';
import { Segmented } from '../../ui/Segmented';
import styles from './Room.module.css';
import { useWakeLock } from './use-wake-lock';

const SHOWN_AROUND = 30;
const NEAR = 6;

/** A member's group and its present order, large enough to read beside the game. The map follows the marker. */
export function OrderCard({ source, link }: { source: FeedSource; link: string }): ReactNode {
  const { field, scenario, alliance } = source.playback.stage;
  const groups = scenario.alliances[alliance]?.groups ?? [];
  const { group } = useCommanded(source);
  const marker = useSignal(source.told).markers.find((it) => it.group === group);
  const now = useFrameOf(source, (frame) => Math.floor(frame?.second ?? 0));
  const given = useStatus(source, 'events').findLast(
    (event) => event.kind === 'order' && event.group === group && event.second <= now,
  );

  useWakeLock();
  useEffect(() => useDesk.setState({ group: knownRoom(link)?.group ?? 1 }), [source, link]);
  // The list of groups and the number keys choose one too.
  useEffect(() => rememberRoom(link, { group }), [link, group]);
  useEffect(
    () => marker && useDesk.setState({ framed: frameAround([marker], SHOWN_AROUND) }),
    [marker],
  );
  if (groups.length === 0) return null;

  const place = marker && placeName(field, marker, NEAR);
  const tile = marker && `${marker.x}, ${marker.y}`;
  const style = { '--order': marker && ORDER_LOOKS[marker.order].colour } as CSSProperties;
  return (
    <section className={styles.card} style={style} aria-label="Your order">
      <div className={styles.picker}>
        <small>Your group: {groups[group - 1]?.name}</small>
        <Segmented
          label="Your group"
          value={group}
          options={groups.map((_, slot) => ({ value: slot + 1, label: slot + 1 }))}
          onChange={(chosen) => useDesk.setState({ group: chosen })}
        />
      </div>
      <output data-testid="own-order">
        <strong key={`${marker?.order} ${tile}`}>
          {marker && <OrderGlyph order={marker.order} />}
          {marker
            ? `${capitalised(marker.order)} ${marker.order === 'wait' || place === tile ? 'at ' : ''}${place}`
            : 'No order yet'}
        </strong>
      </output>
      <small>
        {marker &&
          given &&
          `${place === tile ? 'Received' : `${tile} · received`} ${formatClock(now - given.second)} ago`}
      </small>
    </section>
  );
}
