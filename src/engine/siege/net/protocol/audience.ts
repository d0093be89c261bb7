import type { MarkerView } from '../../model/view';
import { isSame } from '../../../same';
import { isAttacking, Side } from '../../sides';
import { ORDER_KINDS } from '../../model/command';
import {
  BLOCKED,
  CaptureState,
  CrownState,
  FIRST_SWITCH_ID,
  Result,
  type OrderPacket,
  type ServerPacket,
} from './packets';
import type { Situation, Snapshot } from './situation';

/** The commander is the master of the alliance's master guild; an ally is the master of another of its guilds. */
export const RANKS = ['commander', 'assistant', 'ally', 'member'] as const;
export type Rank = (typeof RANKS)[number];

export interface Listener {
  /** A place in the battle's list of alliances. Any other number has no side. */
  alliance: number;
  rank: Rank;
  onMap: boolean;
}

export interface News {
  /** What the listener was last told. Left out for one who has just arrived. */
  before?: Situation;
  now: Situation;
  /** The orders given in between. */
  orders?: MarkerView[];
  snapshot?: Snapshot;
}

/** Who may give orders, and is sent snapshots. */
export function isInCommand({ alliance, rank, onMap }: Listener, now: Situation): boolean {
  return rank === 'commander' && onMap && now.running && alliance in now.alliances;
}

/** All that a player is sent of a battle. Nothing else decides what a side may know. */
export function packetsFor(listener: Listener, news: News): ServerPacket[] {
  if (!listener.onMap) return [];
  const { alliance } = listener;
  const { before, now, snapshot } = news;
  const packets = before === now ? [] : changesFor(alliance, before, now);
  for (const order of before ? (news.orders ?? []) : now.markers) {
    if (order.alliance === alliance) packets.push(orderPacket(order));
  }
  if (snapshot && isInCommand(listener, now)) {
    packets.push(
      { code: 'B6', players: snapshot.players[alliance]! },
      { code: 'BB', structures: snapshot.structures },
    );
  }
  return packets;
}

export function orderPacket({ group, order, x, y }: Omit<MarkerView, 'alliance'>): OrderPacket {
  return { code: 'B2:1D', group: group - 1, x, y, order: ORDER_KINDS.indexOf(order) };
}

function changesFor(
  alliance: number,
  before: Situation | undefined,
  now: Situation,
): ServerPacket[] {
  const told = before ? statePackets(alliance, before) : [];
  const packets = statePackets(alliance, now)
    .filter((next, place) => !isSame(next, told[place]))
    .flatMap((packet): ServerPacket[] => {
      // As in the game, the gate's ground changes first. A player who arrives is not told of open ground.
      if (packet.code !== 'B2:13' || (packet.open && !before)) return [packet];
      const { area } = now.gates.find(({ id }) => id === packet.gateId)!;
      return [{ code: '46', attribute: BLOCKED, remove: packet.open, areas: [area] }, packet];
    });
  // B2:13 does not tell a fallen gate from an open one, so its lever is said to have failed.
  for (const [place, { id, hasFallen }] of now.gates.entries()) {
    if (hasFallen && !before?.gates[place]?.hasFallen)
      packets.push({ code: 'B2:11', result: Result.Failed, gateId: id });
  }
  // The game sends its capture notice again when the battle ends.
  if (before && (now.captures > before.captures || (before.running && !now.running))) {
    const owner = now.alliances.find(({ side }) => side === Side.Defence);
    packets.unshift({ code: 'B2:18', state: CaptureState.Succeeded, guild: owner?.name ?? '' });
  }
  return packets;
}

/** The game's meaning: one attacking side holds both switches. */
function isAccessible({ locked, switches, alliances }: Situation): boolean {
  const sides = switches.map((holder) => alliances[holder ?? -1]?.side ?? Side.None);
  return !locked && sides.every((side) => isAttacking(side) && side === sides[0]);
}

function statePackets(alliance: number, situation: Situation): ServerPacket[] {
  const { alliances, running, gates, switches } = situation;
  const minutes = Math.ceil(situation.secondsLeft / 60);
  return [
    { code: 'B2:19', side: alliances[alliance]?.side ?? Side.None },
    { code: 'B2:17', started: running },
    { code: 'B2:1E', hours: Math.floor(minutes / 60), minutes: minutes % 60 },
    ...gates.map(({ id, open }): ServerPacket => ({ code: 'B2:13', open, gateId: id })),
    {
      code: 'B2:16',
      state: isAccessible(situation) ? CrownState.Accessible : CrownState.Protected,
    },
    ...switches.map((holder, index): ServerPacket => {
      const { side = Side.None, name = '' } = alliances[holder ?? -1] ?? {};
      const switchId = FIRST_SWITCH_ID + index;
      return {
        code: 'B2:20',
        switchId,
        occupied: side !== Side.None,
        side,
        guild: name,
        player: '',
      };
    }),
  ];
}
