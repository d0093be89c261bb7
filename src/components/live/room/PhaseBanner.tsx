import { useEffect, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Report } from '../../../engine/siege/model/report';
import type { LiveFeed } from '../../../feed/live/live-feed';
import { keepFullReplay, recordingPath } from '../../../state/live/recordings';
import { useSignal } from '../../../state/live/use-live-feed';
import { useStatus } from '../../../state/siege/use-source';
import { toastError } from '../../../state/toasts';
import { Button } from '../../ui/Button';
import { Banner } from '../../ui/Notice';
import { adviceFor, wordsAfter } from './cycle-advice';

interface Props {
  feed: LiveFeed;
  link: string;
}

/** Says why the battle is not running, and what to do about it. */
export function PhaseBanner({ feed, link }: Props): ReactNode {
  const { clock, seat, cycle, welcome, source } = useSignal(feed.news);
  const report = useStatus(source!, 'report');
  const isHost = welcome?.role.rank === 'host';
  const action = (label: string, run: () => void): ReactNode => (
    <Button small variant="primary" onClick={run}>
      {label}
    </Button>
  );
  const start = (): void => feed.ask({ type: 'start' });

  if (report) return <Ending feed={feed} link={link} report={report} />;
  if (seat?.onMap === false) {
    return (
      <Banner actions={action('Return', () => feed.ask({ type: 'map', onMap: true }))}>
        <strong>You are off the map.</strong> No snapshot or order reaches you here.
      </Banner>
    );
  }
  switch (clock?.phase) {
    case 'waiting':
      if (cycle) {
        return (
          <Banner tone="plain">
            <strong>{cycle.name}.</strong> {adviceFor(cycle)}
          </Banner>
        );
      }
      return (
        <Banner tone="plain" actions={isHost && action('Start the battle', start)}>
          {isHost
            ? 'Post the links, and start when your commanders are in.'
            : 'Waiting for the host to start the battle.'}
        </Banner>
      );
    case 'loading':
      return <Banner tone="plain">The server is setting out the battle…</Banner>;
    case 'interrupted':
      return (
        <Banner actions={isHost && action('Restart the battle', () => feed.ask({ type: 'again' }))}>
          <strong>This battle cannot go on.</strong> The server was updated, and now fights battles
          differently. {isHost ? 'You' : 'The host'} can restart it, and all links still work.
        </Banner>
      );
    case 'paused':
      return (
        <Banner actions={isHost && action('Resume', start)}>
          {isHost ? 'You have' : 'The host has'} paused the battle.
        </Banner>
      );
    default:
      return null;
  }
}

function Ending({ feed, link, report }: Props & { report: Report }): ReactNode {
  const [isFetching, setIsFetching] = useState(false);
  useEffect(() => {
    if (!isFetching) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    keepFullReplay({ link, hash: report.hash }, signal).then(
      (id) => signal.aborted || navigate(recordingPath(id)),
      (error: unknown) => {
        if (signal.aborted) return;
        toastError(error);
        setIsFetching(false);
      },
    );
    return () => leaving.abort();
  }, [isFetching, link, report.hash]);

  const { headline, advice } = wordsAfter(report, useSignal(feed.news).cycle);
  const button = (
    <Button
      small
      variant={isFetching ? 'outline' : 'primary'}
      onClick={() => setIsFetching(!isFetching)}
    >
      {isFetching ? 'Cancel' : 'Watch the full replay'}
    </Button>
  );
  return (
    <Banner tone="good" actions={button}>
      <strong>{headline}</strong> {isFetching ? 'Fetching the replay…' : advice}
    </Banner>
  );
}
