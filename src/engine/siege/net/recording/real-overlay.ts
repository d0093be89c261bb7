import { isTarget } from '../../landmarks';
import { isAttacking, Side } from '../../sides';
import type { MessageOf } from '../live/messages';
import type { FeedState } from '../protocol/feed-state';
import type { FeedSetup } from './feed-setup';

const FIRST_ATTACKER = Side.Defence + 1;

/** In a real room the server has the last word on orders, falls and our role, since its leaders tell it things too. */
export function withRealNews(
  { field }: FeedSetup,
  feed: FeedState,
  { isRunning, isDefending, fallen, markers, notes }: MessageOf<'real'>,
): FeedState {
  const attacker = isAttacking(feed.side ?? Side.None) ? feed.side : FIRST_ATTACKER;
  return {
    ...feed,
    running: isRunning,
    side: isDefending ? Side.Defence : attacker,
    markers,
    captures: notes.filter(({ note }) => note.event === 'crown-captured').length,
    structures: feed.structures.map((told, place) =>
      isTarget(field.structures[place]!) ? { ...told, standing: !fallen.includes(place) } : told,
    ),
  };
}
