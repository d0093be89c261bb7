import { useEffect, type ReactNode } from 'react';
import { FinalCloseCode, type MessageOf } from '../../engine/siege/net/live/messages';
import { isLeader } from '../../engine/siege/net/live/roles';
import type { LiveFeed, FeedTarget } from '../../feed/live/live-feed';
import { forgetRoom } from '../../state/live/memory';
import { feedName, useLiveFeed, useSignal } from '../../state/live/use-live-feed';
import { ConnectionBanner, ConnectionLight, Joining, SilenceBanner } from './Connection';
import { LiveIntro, type LivePage } from './LiveIntro';
import { CommanderToken } from './feed/CommanderToken';
import { Cooldown } from './feed/Cooldown';
import { FeedView } from './feed/FeedView';
import { OrderCard } from './room/OrderCard';
import { PhaseBanner } from './room/PhaseBanner';
import { PhaseStrip } from './room/PhaseStrip';
import { RealBanner } from './room/real/RealBanner';
import { RoomPanel } from './room/RoomPanel';

/** A room or a bare address, from the first try to connect. */
export function LiveView({ target }: { target: FeedTarget }): ReactNode {
  const feed = useLiveFeed(target);
  return feed && <Connected feed={feed} target={target} />;
}

function pageFor(welcome?: MessageOf<'welcome'>): LivePage {
  if (!welcome) return 'feed';
  const { rank } = welcome.role;
  if (welcome.isReal) return isLeader(rank) ? 'leader' : 'member';
  return rank === 'host' || rank === 'commander' ? rank : 'member';
}

function Connected({ feed, target }: { feed: LiveFeed; target: FeedTarget }): ReactNode {
  const line = useSignal(feed.line.state);
  const news = useSignal(feed.news);
  const { source, welcome, seat, clock } = news;
  const link = target.kind === 'room' ? target.link : undefined;
  useEffect(() => {
    // An unknown link is kept: the server may only have been started on another database.
    if (link && line.name === 'closed' && line.code === FinalCloseCode.RoomClosed) forgetRoom(link);
  }, [link, line]);
  if (!source) return <Joining feed={feed} target={target} />;

  const isInRoom = link !== undefined && line.name !== 'closed';
  const isFollower = welcome?.role.rank !== 'host' && welcome?.role.rank !== 'commander';
  const hasToken = source.order && seat?.onMap !== false;
  return (
    <FeedView
      source={source}
      name={feedName(target, welcome)}
      light={<ConnectionLight feed={feed} />}
      panel={isInRoom ? <RoomPanel feed={feed} link={link} /> : undefined}
      phaseDrawing={news.phase?.present?.drawing}
      pins={hasToken && <CommanderToken source={source} />}
      overMap={source.order && !feed.whyNoOrders && <Cooldown orders={feed.orders} />}
    >
      <LiveIntro page={pageFor(welcome)} />
      <ConnectionBanner feed={feed} target={target} />
      {!link && line.name === 'open' && <SilenceBanner source={source} />}
      {isInRoom &&
        (welcome?.isReal ? <RealBanner feed={feed} /> : <PhaseBanner feed={feed} link={link} />)}
      {isInRoom && <PhaseStrip feed={feed} />}
      {isInRoom && isFollower && clock?.phase !== 'over' && <OrderCard feed={feed} link={link} />}
    </FeedView>
  );
}
