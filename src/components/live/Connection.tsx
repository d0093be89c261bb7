import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { FinalCloseCode } from '../../engine/siege/net/live/messages';
import { SNAPSHOT_GAP_SECONDS } from '../../engine/siege/net/protocol/battle-state';
import { formatClock } from '../../engine/siege/time';
import type { LiveFeed, FeedTarget } from '../../feed/live/live-feed';
import type { FeedSource } from '../../feed/recording/feed-source';
import { useSignal } from '../../state/live/use-live-feed';
import { useFrameOf } from '../../state/siege/use-source';
import { Button } from '../ui/Button';
import { Banner, Notice } from '../ui/Notice';
import styles from './Live.module.css';

const PATIENCE_SECONDS = 5;
const USUAL_SILENCE_SECONDS = 120;

const DEAD_LINK_ADVICE =
  'Check that you have the whole link. A link also stops working when its room is closed, or has not been used for a month. Ask the host for a new one';
const UNREADABLE_ADVICE =
  "Your link is good, and the server's log names the cause. Tell whoever runs it";

const STATE_NAMES = {
  connecting: 'Connecting…',
  open: 'Connected',
  retrying: 'Reconnecting…',
  closed: 'Closed',
};

interface Props {
  feed: LiveFeed;
  target: FeedTarget;
}

export function ConnectionLight({ feed }: { feed: LiveFeed }): ReactNode {
  const state = useSignal(feed.line.state);
  const name = state.name === 'retrying' && !state.wasOpen ? 'connecting' : state.name;
  return (
    <output className={styles.light} data-state={name} data-testid="connection">
      {STATE_NAMES[name]}
    </output>
  );
}

/** Why the feed does not come, while Bastide is still trying for it. */
function useTrouble({ feed, target }: Props): { title: string; advice: string } | undefined {
  const state = useSignal(feed.line.state);
  const { turnedAway } = useSignal(feed.news);
  if (turnedAway)
    return { title: `${turnedAway}.`, advice: 'You will be let in as soon as there is a place.' };
  if (state.name !== 'retrying') return undefined;
  return state.wasOpen
    ? {
        title: 'The connection is lost.',
        advice: 'Bastide keeps trying to reconnect. Until then, nothing here is up to date.',
      }
    : {
        title: `${new URL(target.url).host} does not answer.`,
        advice: 'Its server may be down, or the address may be wrong. Bastide keeps trying.',
      };
}

function TryNow({ feed }: { feed: LiveFeed }): ReactNode {
  return (
    <Button small onClick={() => feed.line.reopen()}>
      Try now
    </Button>
  );
}

export function ConnectionBanner(props: Props): ReactNode {
  const state = useSignal(props.feed.line.state);
  const trouble = useTrouble(props);
  if (state.name === 'closed') {
    return (
      state.reason && (
        <Banner>
          <strong>{state.reason}.</strong> <Link href="/live">See your recordings</Link>
        </Banner>
      )
    );
  }
  return (
    trouble && (
      <Banner tone="refusal" control={<TryNow feed={props.feed} />}>
        <strong>{trouble.title}</strong> {trouble.advice}
      </Banner>
    )
  );
}

/** Stands in for a room until its welcome has come. */
export function Joining(props: Props): ReactNode {
  const state = useSignal(props.feed.line.state);
  const trouble = useTrouble(props);
  if (state.name === 'closed') {
    return (
      <Notice centred role="alert" tone="refusal" title={`${state.reason}.`}>
        <p>
          {state.code === FinalCloseCode.UnreadableRoom ? UNREADABLE_ADVICE : DEAD_LINK_ADVICE}, or{' '}
          <Link href="/live">see your recordings</Link>.
        </p>
      </Notice>
    );
  }
  if (!trouble) return <Notice centred title="Joining the room…" />;
  return (
    <Notice centred role="alert" tone="warning" title={trouble.title}>
      <p>{trouble.advice}</p>
      <div>
        <TryNow feed={props.feed} />
      </div>
    </Notice>
  );
}

/** Undefined while the silence is usual. Only a commander is sent something every few seconds. */
function secondsOfSilence({ playback, endMs }: FeedSource): number | undefined {
  const { packets, heardMs, latestFeed } = playback;
  if (packets === 0 || latestFeed.running === false) return undefined;
  const seconds = Math.floor((endMs - heardMs) / 1000);
  const usual = latestFeed.hasPlayers ? SNAPSHOT_GAP_SECONDS : USUAL_SILENCE_SECONDS;
  return seconds > usual ? seconds : undefined;
}

/** An open socket that sends the wrong thing looks just like an empty castle. */
export function SilenceBanner({ source }: { source: FeedSource }): ReactNode {
  const isSilent = useFrameOf(
    source,
    (frame) => source.playback.packets === 0 && (frame?.second ?? 0) >= PATIENCE_SECONDS,
  );
  const silentFor = useFrameOf(source, () => secondsOfSilence(source));
  if (silentFor !== undefined)
    return (
      <Banner>
        <strong>The feed has been silent for {formatClock(silentFor)}.</strong> The player may have
        left the siege map, or the game's connection may be lost. What you see may be out of date.
      </Banner>
    );
  return (
    isSilent && (
      <Banner>
        <strong>No siege packet has come yet.</strong> Either no siege is on, or this address does
        not send the game's bytes in binary frames.
      </Banner>
    )
  );
}
