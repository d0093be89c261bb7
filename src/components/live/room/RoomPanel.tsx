import type { LiveFeed, RoomNews } from '../../../feed/live/live-feed';
import { FeedGroups } from '../feed/FeedGroups';
import type { Tab } from '../feed/FeedView';
import { CyclePanel } from './CyclePanel';
import { HostPanel } from './HostPanel';
import { SeatPanel } from './SeatPanel';
import { SeniorPanel } from './SeniorPanel';

/** The left panel, for whoever the server says this is. */
export function roomTabs(
  feed: LiveFeed,
  { welcome, source, cycle }: RoomNews,
  link: string,
): Tab[] {
  const groups = <FeedGroups source={source!} />;
  const tabs: Tab[] =
    welcome?.role.rank === 'host'
      ? [
          { value: 'room', label: 'Room', content: <HostPanel feed={feed} link={link} /> },
          { value: 'orders', label: 'Orders', content: groups },
        ]
      : [
          {
            value: 'orders',
            label: 'Orders',
            content: <SeatPanel feed={feed}>{groups}</SeatPanel>,
          },
          { value: 'senior', label: 'Senior', content: <SeniorPanel feed={feed} /> },
        ];
  return cycle
    ? [...tabs, { value: 'cycle', label: 'Week', content: <CyclePanel feed={feed} /> }]
    : tabs;
}
