import { useEffect, useState, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import type { FeedTarget } from '../../feed/live/live-feed';
import { knownRoom } from '../../state/live/memory';
import { fetchBareSetup } from '../../state/live/recordings';
import { feedAddress } from '../../state/live/server';
import { useGameData } from '../../state/siege/game-data';
import { toastError } from '../../state/toasts';
import { RecordingView } from './feed/RecordingView';
import { Home } from './home/Home';
import { LiveView } from './LiveView';
import { IncomingRecordings } from './recording-files';
import { TapScreen } from './tap/TapScreen';

/** A chat program may take a full stop or a bracket for part of the link. */
const NOT_IN_A_LINK = /[^\w-].*/;

export function LiveScreen(): ReactNode {
  useGameData();
  return (
    <>
      <IncomingRecordings />
      <Switch>
        <Route path="/live/room/:link">
          {({ link }) => <RoomAt key={link} link={link.replace(NOT_IN_A_LINK, '')} />}
        </Route>
        <Route path="/live/recording/:id">{({ id }) => <RecordingView key={id} id={id} />}</Route>
        <Route path="/live/tap">
          <TapScreen />
        </Route>
        <Route path="/live/feed">
          <BareFeed />
        </Route>
        <Route>
          <Home />
        </Route>
      </Switch>
    </>
  );
}

function RoomAt({ link }: { link: string }): ReactNode {
  const [target] = useState<FeedTarget>(() => ({
    kind: 'room',
    url: feedAddress(),
    link,
    seat: knownRoom(link)?.seat,
  }));
  return <LiveView target={target} />;
}

/** The address is in the tab's history, where it outlasts a reload, and no link can make this browser open a socket elsewhere. */
function BareFeed(): ReactNode {
  const [url] = useState(() => (history.state as { feedUrl?: string } | null)?.feedUrl);
  const [target, setTarget] = useState<FeedTarget>();
  useEffect(() => {
    if (url)
      fetchBareSetup().then((setup) => setTarget({ kind: 'bridge', url, setup }), toastError);
  }, [url]);
  return url ? target && <LiveView target={target} /> : <Redirect to="/live" replace />;
}
