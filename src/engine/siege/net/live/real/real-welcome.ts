import type { MessageOf } from '../messages';
import { welcomeFor } from '../notices';
import type { RoomRules } from '../room-rules';
import type { Role, RoomState } from '../room-state';

/** There is no enemy to see in a real room, so its host is shown what the commander is. */
export function realWelcome(
  rules: RoomRules,
  state: RoomState,
  rank: Role['rank'],
): MessageOf<'welcome'> {
  const role = { rank: rank === 'host' ? 'commander' : rank, alliance: state.real!.alliance };
  return { ...welcomeFor(rules, state, role), isReal: true, isRealHost: rank === 'host' };
}
