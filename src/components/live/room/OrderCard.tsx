import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { frameAround } from '../../../art/siege/framing';
import { ORDER_LOOKS } from '../../../art/siege/looks';
import { formatPoint } from '../../../engine/siege/map/coordinates';
import { formatClock } from '../../../engine/siege/time';
import { capitalised } from '../../../engine/words';
import { landmarkAt } from '../../../engine/siege/landmarks';
import { instructionFor } from '../../../engine/siege/wording/orders';
import type { LiveFeed } from '../../../feed/live/live-feed';
import { closeIntro } from '../../../state/intros';
import { knownRoom, rememberRoom, useLiveMemory } from '../../../state/live/memory';
import { useSignal } from '../../../state/live/use-live-feed';
import { useOrderAge } from '../../../state/live/use-order-age';
import { useCommanded, showOnMap, useSiegeEditor } from '../../../state/siege/editor';
import { OrderGlyph } from '../../siege/Tokens';
import { Segmented } from '../../ui/Segmented';
import { Duties } from './Duties';
import { NamePicker } from './NamePicker';
import styles from './Room.module.css';
import { useWakeLock } from './use-wake-lock';

const SHOWN_AROUND = 30;
const NEAR = 6;

/** A member's group and its present order, large enough to read beside the game. The map follows the marker. */
export function OrderCard({ feed, link }: { feed: LiveFeed; link: string }): ReactNode {
  const source = useSignal(feed.news).source!;
  const { setup } = source.playback;
  const { field, scenario, alliance } = setup;
  const groups = scenario.alliances[alliance]?.groups ?? [];
  const { group } = useCommanded(source);
  const marker = useSignal(source.latest).markers.find((it) => it.group === group);
  const age = useOrderAge(feed, link, group);
  const name = useLiveMemory(({ rooms }) => rooms.find((room) => room.link === link)?.name);
  const player = name ? groups[group - 1]?.members.find((it) => it.name === name) : undefined;

  useWakeLock();
  useEffect(
    () => useSiegeEditor.setState({ group: knownRoom(link)?.group ?? 1 }),
    [source, setup, link],
  );
  // The group can also be chosen in the list or with the number keys. It is read from the store,
  // since the first render still has the group from before the line above.
  useEffect(() => rememberRoom(link, { group: useSiegeEditor.getState().group }), [link, group]);
  useEffect(() => marker && showOnMap(frameAround([marker], SHOWN_AROUND)), [marker]);
  if (groups.length === 0) return null;

  const isNamed = marker && landmarkAt(field, marker, NEAR);
  const tile = marker && formatPoint(field, marker);
  const given = age === undefined ? 'given before you joined' : `received ${formatClock(age)} ago`;
  const style = { '--order': marker && ORDER_LOOKS[marker.order].colour } as CSSProperties;
  const chooseGroup = (chosen: number): void => {
    closeIntro('/live');
    useSiegeEditor.setState({ group: chosen });
  };
  return (
    <section className={styles.card} style={style} aria-label="Your order">
      <div className={styles.picker}>
        <NamePicker
          groups={groups}
          group={group}
          name={name}
          onPick={(picked) => {
            rememberRoom(link, picked);
            chooseGroup(picked.group);
          }}
        />
        <small>Your group: {groups[group - 1]?.name}</small>
        {!player && (
          <Segmented
            label="Your group"
            value={group}
            options={groups.map((_, slot) => ({ value: slot + 1, label: slot + 1 }))}
            onChange={chooseGroup}
          />
        )}
      </div>
      <output data-testid="own-order">
        <strong key={`${marker?.order} ${tile}`}>
          {marker && <OrderGlyph order={marker.order} />}
          {marker
            ? capitalised(instructionFor(field, { ...marker, action: marker.order }, NEAR))
            : 'No order yet'}
        </strong>
        <Duties feed={feed} group={group} player={player} />
      </output>
      <small>{marker && (isNamed ? `${tile} · ${given}` : capitalised(given))}</small>
    </section>
  );
}
