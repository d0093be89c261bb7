import { concatBytes } from '../../../bytes';
import { Side } from '../../sides';
import { bytesOfFrame, fromServer } from '../protocol/codec';
import {
  applyPacket,
  emptyFeedState,
  type FeedContext,
  type FeedState,
} from '../protocol/feed-state';
import { BLOCKED, type ServerPacket } from '../protocol/packets';
import { SiegeFilter } from '../protocol/siege-filter';

/** A game server's bytes, filtered, and cut where another battle begins, so that each has its own recording. */
export class BattleSplitter {
  readonly filter = new SiegeFilter();
  private state: FeedState;

  constructor(private readonly context: FeedContext) {
    this.state = emptyFeedState(context);
  }

  /** The first piece goes on with the present battle, and may be empty. Each other piece begins one. */
  push(bytes: Uint8Array, second: number): Uint8Array[] {
    const pieces: Uint8Array[][] = [[]];
    for (const frame of this.filter.framesIn(bytes)) {
      const before = this.state;
      this.state = applyPacket(this.context, before, fromServer.read(frame), second);
      if (before.battles > 0 && this.state.battles > before.battles)
        pieces.push([fromServer.encode(arrivalPackets(this.context, this.state))]);
      pieces.at(-1)!.push(bytesOfFrame(frame));
    }
    return pieces.map(concatBytes);
  }
}

/** What the server will not say again to a player who has stayed on the map. */
function arrivalPackets({ field }: FeedContext, state: FeedState): ServerPacket[] {
  const { structures, objectIds, switches, side, joinedLate, isAnnounced } = state;
  const packets = field.structures.flatMap(({ kind, area }, place): ServerPacket[] => {
    const gateId = objectIds[place];
    if (kind !== 'gate' || gateId === undefined || structures[place]!.open !== false) return [];
    return [
      { code: '46', attribute: BLOCKED, remove: false, areas: [area] },
      { code: 'B2:13', open: false, gateId },
    ];
  });
  if (!joinedLate)
    packets.push(
      isAnnounced ? { code: 'B2:17', started: false } : { code: 'B2:19', side: Side.None },
    );
  if (side !== undefined) packets.push({ code: 'B2:19', side });
  for (const [place, switchId] of state.switchIds.entries()) {
    const holder = switches[place];
    if (holder && switchId !== undefined) packets.push({ ...holder, code: 'B2:20', switchId });
  }
  return packets;
}
