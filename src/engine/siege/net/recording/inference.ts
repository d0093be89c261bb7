import type { FeedState } from '../protocol/feed-state';
import { CaptureState, type ServerPacket } from '../protocol/packets';
import { isSame } from '../../../same';
import type { UntimedEvent } from '../../model/event';
import { Side } from '../../sides';
import type { Alliance } from '../../scenario';
import type { FeedSetup } from './feed-setup';
import { isTarget } from '../../landmarks';

/** Listed after the feed's own alliances, for events where the packets do not say who did it. */
export const SOME_ATTACKER: Alliance = {
  name: 'an attacker',
  crest: '',
  groups: [],
  script: { attacking: [], defending: [] },
};

/** The alliance that defends, if the packets so far settle it. */
export function inferredDefender(
  { scenario, alliance }: FeedSetup,
  { side, owner }: FeedState,
): number | undefined {
  if (side === Side.Defence && alliance >= 0) return alliance;
  const others = [...scenario.alliances.keys()].filter((other) => other !== alliance);
  // A packet has room for only the start of a name.
  const named = others.filter(
    (other) => owner && scenario.alliances[other]!.name.startsWith(owner),
  );
  return [others, named].find(({ length }) => length === 1)?.[0];
}

/** What happened between two states of a feed. The game sends no events, only how things stand. */
export function eventsBetween(
  setup: FeedSetup,
  before: FeedState,
  after: FeedState,
  packets: ServerPacket[],
): UntimedEvent[] {
  const alliance = setup.scenario.alliances.length;
  const orders = after.markers
    .filter(
      (marker) => !before.markers.some((old) => old.group === marker.group && isSame(old, marker)),
    )
    .map((marker): UntimedEvent => ({ kind: 'order', ...marker, builtIn: false }));
  const falls = setup.field.structures.flatMap((structure, index): UntimedEvent[] => {
    const fell = before.structures[index]!.standing && after.structures[index]!.standing === false;
    if (!fell || !isTarget(structure)) return [];
    const { kind, id } = structure;
    return [
      kind === 'gate'
        ? { kind: 'gate-fell', gate: id, alliance }
        : { kind: 'statue-fell', statue: id, alliance },
    ];
  });
  const captures: UntimedEvent[] = isCapture(setup, before, after, packets)
    ? [{ kind: 'crown-captured', alliance: inferredDefender(setup, after) ?? alliance }]
    : [];
  return [...orders, ...falls, ...captures];
}

/** The capture notice also comes when the battle ends. Our server sends the end with it. From another server, only a new owner proves a capture. */
function isCapture(
  { role }: FeedSetup,
  before: FeedState,
  after: FeedState,
  packets: ServerPacket[],
): boolean {
  const isNoticed = packets.some(
    (packet) => packet.code === 'B2:18' && packet.state === CaptureState.Succeeded,
  );
  const hasNewOwner = before.owner !== undefined && before.owner !== after.owner;
  return isNoticed && after.running !== false && (role !== undefined || hasNewOwner);
}
