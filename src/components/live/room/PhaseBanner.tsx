import { useEffect, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Report } from '../../../engine/siege/model/report';
import type { Request } from '../../../engine/siege/net/live/requests';
import type { LiveFeed } from '../../../feed/live/live-feed';
import { keepFullReplay, recordingPath } from '../../../state/live/recordings';
import { useSignal } from '../../../state/live/use-live-feed';
import { useStatus } from '../../../state/siege/use-source';
import { toastError } from '../../../state/toasts';
import { Banner, type BannerAction } from '../../ui/Notice';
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
  const offer = (label: string, request: Request): BannerAction[] => [
    { label, variant: 'primary', run: () => feed.ask(request) },
  ];
  const hostOnly: typeof offer = (...action) => (isHost ? offer(...action) : []);

  if (report) return <Ending feed={feed} link={link} report={report} />;
  if (seat?.onMap === false) {
    return (
      <Banner actions={offer('Return', { type: 'map', onMap: true })}>
        <strong>You are off the map.</strong> You get no positions or orders until you return.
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
        <Banner tone="plain" actions={hostOnly('Start the battle', { type: 'start' })}>
          {isHost
            ? 'Post the links, and start when your commanders have joined.'
            : 'Waiting for the host to start the battle.'}
        </Banner>
      );
    case 'loading':
      return <Banner tone="plain">The server is preparing the battle…</Banner>;
    case 'interrupted':
      return (
        <Banner actions={hostOnly('Restart the battle', { type: 'again' })}>
          <strong>This battle cannot go on.</strong> The server was updated, and now fights battles
          differently. {isHost ? 'You' : 'The host'} can restart it, and all links still work.
        </Banner>
      );
    case 'paused':
      return (
        <Banner actions={hostOnly('Resume', { type: 'start' })}>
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
    const { role, scenario, alliance } = feed.news.value.source!.playback.setup;
    const groups = scenario.alliances[alliance]?.groups;
    const own = groups && { alliance: role!.alliance!, groups };
    keepFullReplay({ link, hash: report.hash, own }, signal).then(
      (id) => signal.aborted || navigate(recordingPath(id)),
      (error: unknown) => {
        if (signal.aborted) return;
        toastError(error);
        setIsFetching(false);
      },
    );
    return () => leaving.abort();
  }, [isFetching, feed, link, report.hash]);

  const { headline, advice } = wordsAfter(report, useSignal(feed.news).cycle);
  const action: BannerAction = isFetching
    ? { label: 'Cancel', run: () => setIsFetching(false) }
    : { label: 'Watch the full replay', variant: 'primary', run: () => setIsFetching(true) };
  return (
    <Banner tone="good" actions={[action]}>
      <strong>{headline}</strong> {isFetching ? 'Fetching the replay…' : advice}
    </Banner>
  );
}
