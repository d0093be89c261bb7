import { useEffect } from 'react';
import type { BattleEvent } from '../../engine/siege/model/event';
import type { LiveFeed } from '../../feed/live/live-feed';
import { useStatus } from '../siege/use-source';
import { rememberRoom, useLiveMemory } from './memory';
import { useSignal } from './use-live-feed';

type OrderEvent = Extract<BattleEvent, { kind: 'order' }>;

/**
 * The seconds since a group's order came. A standing order is told without its time, so after a reload
 * only this browser's memory can say. Undefined if it cannot.
 */
export function useOrderAge(feed: LiveFeed, link: string, group: number): number | undefined {
  const { source, welcome } = useSignal(feed.news);
  const now = useStatus(source!, 'knownSeconds');
  const given = useStatus(source!, 'events').findLast(
    (event): event is OrderEvent => event.kind === 'order' && event.group === group,
  );
  const key = given && [welcome!.round, group, given.order, given.x, given.y].join();
  const heardAt = given && !feed.learntOnArrival.has(given) ? given.second : undefined;
  const remembered = useLiveMemory(({ rooms }) => rooms.find((room) => room.link === link)?.order);
  useEffect(() => {
    if (key && heardAt !== undefined) rememberRoom(link, { order: { key, second: heardAt } });
  }, [link, key, heardAt]);
  const second = heardAt ?? (remembered?.key === key ? remembered?.second : undefined);
  return second === undefined ? undefined : Math.max(now - second, 0);
}
