import { useEffect, useState, useSyncExternalStore } from 'react';
import type { MessageOf } from '../../engine/siege/net/live/messages';
import type { Rank } from '../../engine/siege/net/protocol/audience';
import { LiveFeed, type FeedTarget } from '../../feed/live/live-feed';
import type { FeedSource } from '../../feed/recording/feed-source';
import type { Readable } from '../../feed/signal';
import { useGameData } from '../siege/game-data';
import { toast } from '../toasts';
import { rememberRoom } from './memory';
import { startRecorder } from './recorder';

export const RANK_NAMES: Record<Rank, string> = {
  commander: 'commander',
  assistant: 'assistant master',
  ally: 'allied guild master',
  member: 'member',
};

export function useSignal<T>(signal: Readable<T>): T {
  return useSyncExternalStore(signal.subscribe, () => signal.value);
}

/** "Sunspear, commander". */
function roleName({ role, guilds, isRealHost }: MessageOf<'welcome'>): string {
  if (role.rank === 'host') return 'Host';
  return `${guilds[role.alliance]}, ${isRealHost ? 'host' : RANK_NAMES[role.rank]}`;
}

/** The role comes first, which is all that fits on a phone. An address may hold a secret in its path or query, so only its host is named. */
export function feedName(target: FeedTarget, welcome?: MessageOf<'welcome'>): string {
  if (target.kind === 'tap') return 'Your game';
  return welcome
    ? `${roleName(welcome)} · ${welcome.scenario.name}`
    : `Feed from ${new URL(target.url).host}`;
}

/** Connected, and recording, for as long as the caller is mounted with the same target. */
export function useLiveFeed(target: FeedTarget): LiveFeed | undefined {
  const data = useGameData();
  const [feed, setFeed] = useState<LiveFeed>();
  useEffect(() => {
    const opened = new LiveFeed(data, target, (refusal) => toast(refusal));
    const stopKeeping = recordAndRemember(opened, target);
    // oxlint-disable-next-line react/set-state-in-effect -- the socket must open and close with the screen
    setFeed(opened);
    return () => {
      stopKeeping();
      opened.close();
    };
  }, [data, target]);
  return feed;
}

/** Records each of the feed's battles, and remembers the seat. */
function recordAndRemember(feed: LiveFeed, target: FeedTarget): () => void {
  let recorded: FeedSource | undefined;
  let stopRecorder: (() => void) | undefined;
  let remembered: MessageOf<'welcome'> | undefined;
  const follow = (): void => {
    const { source, welcome, keys } = feed.news.value;
    if (target.kind === 'room' && welcome && welcome !== remembered)
      rememberRoom(target.link, { title: feedName(target, welcome), seat: keys?.seat });
    remembered = welcome;
    if (!source || source === recorded) return;
    const { playback } = source;
    // A visit to a room before or after its battle leaves nothing worth a replay.
    const isWorthKeeping = (): boolean =>
      target.kind === 'room' ? playback.latestFeed.running === true : playback.packets > 0;
    stopRecorder?.();
    stopRecorder = startRecorder(
      source,
      () => feedName(target, feed.news.value.welcome),
      isWorthKeeping,
    );
    recorded = source;
  };
  follow();
  const unsubscribe = feed.news.subscribe(follow);
  return () => {
    unsubscribe();
    stopRecorder?.();
  };
}
