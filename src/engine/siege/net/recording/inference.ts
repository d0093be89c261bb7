import type { FeedState } from '../protocol/feed-state';
import { Side } from '../../sides';
import type { Alliance } from '../../scenario';
import type { FeedSetup } from './feed-setup';

/** Listed after the feed's own alliances, for events where the packets do not say who did it. */
export const SOME_ATTACKER: Alliance = {
  name: 'An attacker',
  crest: '',
  groups: [],
  script: { attacking: [], defending: [] },
};

/** The alliance that defends, if the packets so far settle it. */
export function inferredDefender(
  { scenario, alliance, isReal }: FeedSetup,
  { side, owner, captures }: FeedState,
): number | undefined {
  if (side === Side.Defence && alliance >= 0) return alliance;
  const others = [...scenario.alliances.keys()].filter((other) => other !== alliance);
  // A packet has room for only the start of a name.
  const named = others.filter(
    (other) => owner && scenario.alliances[other]!.name.startsWith(owner),
  );
  // A real siege may have guilds that the room does not list.
  return (isReal && captures > 0 ? [named] : [others, named]).find(
    ({ length }) => length === 1,
  )?.[0];
}
