import { useEffect, useState, type ReactNode } from 'react';
import { API } from '../../../engine/siege/net/live/api';
import type { TapStatus } from '../../../engine/siege/net/live/tap-status';
import type { FeedTarget, LiveFeed } from '../../../feed/live/live-feed';
import { fetchBareSetup } from '../../../state/live/recordings';
import { feedAddress } from '../../../state/live/server';
import { useTapStatus } from '../../../state/live/tap';
import { feedName, useLiveFeed, useSignal } from '../../../state/live/use-live-feed';
import { toastError } from '../../../state/toasts';
import { Notice } from '../../ui/Notice';
import { LiveIntro } from '../LiveIntro';
import { FeedGroups } from '../feed/FeedGroups';
import { FeedView } from '../feed/FeedView';
import { HowToTap } from './HowToTap';
import { TapRoom } from './TapRoom';
import { TapSteps } from './TapSteps';

/** The page that `bastide tap` serves. */
export function TapScreen(): ReactNode {
  const { data: status, isError, isFetched } = useTapStatus();
  const [target, setTarget] = useState<FeedTarget>();
  useEffect(() => {
    const url = feedAddress(API.tap);
    fetchBareSetup().then((setup) => setTarget({ kind: 'tap', url, setup }), toastError);
  }, []);
  if (status) return target && <Tapped target={target} status={status} hasStopped={isError} />;
  return (
    isFetched && (
      <Notice centred tone="warning" title="No tap runs at this address.">
        <HowToTap />
      </Notice>
    )
  );
}

interface TappedProps {
  target: FeedTarget;
  status: TapStatus;
  hasStopped: boolean;
}

function Tapped(props: TappedProps): ReactNode {
  const feed = useLiveFeed(props.target);
  return feed && <TapView feed={feed} {...props} />;
}

function TapView({ feed, target, ...tap }: TappedProps & { feed: LiveFeed }): ReactNode {
  const { source } = useSignal(feed.news);
  if (!source) return null;
  const panel = (
    <>
      <TapRoom room={tap.hasStopped ? undefined : tap.status.room} />
      <FeedGroups source={source} />
    </>
  );
  return (
    <FeedView source={source} name={feedName(target)} panel={panel}>
      <LiveIntro page="tap" />
      <TapSteps {...tap} />
    </FeedView>
  );
}
