import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Farewell } from '../../engine/live/messages';
import type { Point } from '../../engine/siege/map/tiles';
import type { LiveFeed, Target } from '../../feed/live/live-feed';
import { rememberRoom } from '../../state/live/memory';
import { feedName, useLiveFeed, useSignal } from '../../state/live/use-live-feed';
import { Notice } from '../ui/Notice';
import { ConnectionBanner, ConnectionLight } from './Connection';
import { Cooldown } from './feed/Cooldown';
import { FeedView } from './feed/FeedView';
import { CommanderToken } from './feed/CommanderToken';
import { OrderCard } from './room/OrderCard';
import { PhaseBanner } from './room/PhaseBanner';
import { roomTabs } from './room/tabs';

/** A room or a bare address, from the first try to connect. */
export function LiveView({ target }: { target: Target }): ReactNode {
  const feed = useLiveFeed(target);
  return feed && <Connected feed={feed} target={target} />;
}

function Connected({ feed, target }: { feed: LiveFeed; target: Target }): ReactNode {
  const line = useSignal(feed.line.state);
  const news = useSignal(feed.news);
  const { source, welcome } = news;
  const link = 'link' in target ? target.link : undefined;
  const [token, setToken] = useState<Point>();
  useEffect(() => {
    // An unknown link is kept: the server may only have been started on another database.
    if (link && line.name === 'closed' && line.code === Farewell.RoomClosed) rememberRoom(link);
  }, [link, line]);

  if (!source) {
    const title = line.name === 'closed' ? `${line.reason}.` : 'Joining the room…';
    return (
      <>
        {line.name !== 'closed' && <ConnectionBanner feed={feed} target={target} />}
        <Notice
          centred

          title={title}
          tone={line.name === 'closed' ? 'refusal' : 'plain'}
        >
          {line.name === 'closed' && (
            <p>
              A link stops working when its room is closed, or has not been used for a month. Ask
              the host for a new one, or <Link href="/live">see your recordings</Link>.
            </p>
          )}
        </Notice>
      </>
    );
  }
  const rank = welcome?.role.rank;
  const isFollower = rank !== undefined && rank !== 'host' && rank !== 'commander';
  return (
    <FeedView
      source={source}
      name={feedName(target, welcome)}
      light={<ConnectionLight feed={feed} />}
      tabs={link ? roomTabs(feed, news, link) : undefined}
      onPlace={setToken}
      pins={
        source.order && news.seat?.onMap !== false && <CommanderToken source={source} at={token} />
      }
      overMap={source.order && !feed.hindrance && <Cooldown orders={feed.orders} />}
    >
      <ConnectionBanner feed={feed} target={target} />
      {link && <PhaseBanner feed={feed} link={link} />}
      {link && isFollower && <OrderCard source={source} link={link} />}
    </FeedView>
  );
}
