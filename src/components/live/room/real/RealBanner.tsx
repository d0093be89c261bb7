import type { ReactNode } from 'react';
import { isLeader } from '../../../../engine/siege/net/live/roles';
import type { LiveFeed } from '../../../../feed/live/live-feed';
import { useSignal } from '../../../../state/live/use-live-feed';
import { Banner } from '../../../ui/Notice';
import { SetClock } from './SetClock';

/** Says why a real room's clock is not running. */
export function RealBanner({ feed }: { feed: LiveFeed }): ReactNode {
  const { clock, welcome, tap, real } = useSignal(feed.news);
  const leads = isLeader(welcome!.role.rank);
  if (clock?.phase === 'over') {
    return (
      <Banner tone="good">
        <strong>The battle is over.</strong> If you followed it here, your recording is on the Live
        screen.
      </Banner>
    );
  }
  if (leads && real?.isClockLate) {
    return (
      <Banner control={<SetClock feed={feed} />}>
        <strong>The tap joined the battle late.</strong> The script's times count from then, until
        you set the clock.
      </Banner>
    );
  }
  if (clock?.phase !== 'waiting') return null;
  if (!leads) return <Banner tone="plain">The battle has not begun yet.</Banner>;
  const start = (): void => feed.ask({ type: 'start' });
  return (
    <Banner tone="plain" actions={[{ label: 'Start the clock', variant: 'primary', run: start }]}>
      {tap?.isConnected
        ? 'The tap starts the clock when the battle begins.'
        : 'Start the clock when the battle begins in the game.'}
    </Banner>
  );
}
