import { useState, type ReactNode } from 'react';
import { isCommanding, isLeader } from '../../../engine/siege/net/live/roles';
import { dealsWithSenior } from '../../../engine/siege/net/live/senior';
import { isUnderWay, type LiveFeed } from '../../../feed/live/live-feed';
import { knownRoom, rememberRoom } from '../../../state/live/memory';
import { useSignal } from '../../../state/live/use-live-feed';
import { Tabs } from '../../ui/Tabs';
import { FeedGroups } from '../feed/FeedGroups';
import { CyclePanel } from './CyclePanel';
import { HostPanel } from './HostPanel';
import { LinksDialog } from './LinksDialog';
import { EventsPanel } from './real/EventsPanel';
import { TapSection } from './real/TapSection';
import { SeatPanel } from './SeatPanel';
import { SeniorPanel } from './SeniorPanel';

/** The left panel for the role that the server assigned. */
export function RoomPanel({ feed, link }: { feed: LiveFeed; link: string }): ReactNode {
  const news = useSignal(feed.news);
  const source = news.source!;
  const { rank } = source.playback.setup.role!;
  const isHost = rank === 'host' || news.welcome!.isRealHost;
  const [chosen, setChosen] = useState<string>();
  const [showsLinks, setShowsLinks] = useState(
    () => isHost === true && !knownRoom(link)?.hasSeenLinks,
  );
  const closeLinks = (): void => {
    rememberRoom(link, { hasSeenLinks: true });
    setShowsLinks(false);
  };

  const room = tab('Room', <HostPanel feed={feed} onShowLinks={() => setShowsLinks(true)} />);
  const orders = tab('Orders', <FeedGroups source={source} />);
  const tabs = [];
  if (news.welcome!.isReal) {
    const events = (
      <>
        <EventsPanel feed={feed} />
        {isCommanding(rank) && <TapSection feed={feed} link={link} />}
      </>
    );
    if (isLeader(rank)) tabs.push(tab('Events', events));
    tabs.push(orders, ...(isHost ? [room] : []));
  } else if (rank === 'host') tabs.push(room, orders);
  else {
    tabs.push(tab('Orders', <SeatPanel feed={feed} />));
    if (dealsWithSenior(rank)) tabs.push(tab('Senior', <SeniorPanel feed={feed} />));
  }
  const week = tab('Week', <CyclePanel feed={feed} />);
  if (news.cycle) tabs.push(week);
  const usual = news.cycle && !isUnderWay(news) ? week.value : tabs[0]!.value;
  return (
    <>
      {tabs.length === 1 ? (
        tabs[0]!.content
      ) : (
        <Tabs label="Room" tabs={tabs} value={chosen ?? usual} onChange={setChosen} />
      )}
      {showsLinks && <LinksDialog feed={feed} hostLink={link} onClose={closeLinks} />}
    </>
  );
}

function tab(
  label: string,
  content: ReactNode,
): { value: string; label: string; content: ReactNode } {
  return { value: label, label, content };
}
