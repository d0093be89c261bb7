import { fromServer } from '../../src/engine/siege/net/protocol/codec';
import {
  applyPacket,
  emptyFeedState,
  type FeedContext,
} from '../../src/engine/siege/net/protocol/feed-state';
import {
  CaptureState,
  Result,
  ownerStatus,
  type ServerPacket,
} from '../../src/engine/siege/net/protocol/packets';

/** The tap knows no map. It asks the reducer only how the battle goes. */
const NO_MAP: FeedContext = {
  field: { structures: [] },
  alliance: 0,
  markerSlots: 0,
  gateIdsAreNumbers: false,
};

const OF_THE_MAP = ['13', 'B2:17', 'B2:13', 'B2:19', 'B2:20', 'B2:16'] as const;
const OF_ONE_BATTLE = ['B6', 'BB', '17', 'B2:1D', 'B2:15', 'B2:1E'] as const;
/** As the game sends them to a player who arrives, so that a viewer takes none of them for an event. */
const ORDER = [...OF_THE_MAP, ...OF_ONE_BATTLE];
/** Far more gates, switches or orders than a castle has. All of them must fit in one message to a room. */
const MOST_OF_A_CODE = 256;

/** The latest packet about each thing, for a viewer who comes late: the server never repeats an order. */
export class StandingState {
  private told = emptyFeedState(NO_MAP);
  private readonly latest = new Map<string, Map<number, ServerPacket[]>>(
    ORDER.map((code) => [code, new Map()]),
  );
  /** The terrain change that says which gate the next B2:13 is about. */
  private ground?: ServerPacket;

  get isRunning(): boolean | undefined {
    return this.told.running;
  }

  take(packet: ServerPacket, second: number): void {
    const { battles } = this.told;
    this.told = applyPacket(NO_MAP, this.told, packet, second);
    if (battles > 0 && this.told.battles > battles)
      for (const code of OF_ONE_BATTLE) this.of(code).clear();
    this.keep(packet);
  }

  packets(): Uint8Array {
    const kept = [...this.latest.values()].flatMap((byKey) => [...byKey.values()].flat());
    return fromServer.encode([...kept, ...this.outcome()]);
  }

  /** Who owns the castle, and whether the battle is over. To repeat a capture's notice would end the battle. */
  outcome(): ServerPacket[] {
    const { owner: guild, running, isAnnounced } = this.told;
    if (guild === undefined) return [];
    const status = ownerStatus(Result.Success, guild);
    if (running !== false || isAnnounced) return [status];
    return [status, { code: 'B2:18', state: CaptureState.Succeeded, guild }];
  }

  private keep(packet: ServerPacket): void {
    const put = (key: number, ...packets: ServerPacket[]): void => {
      const byKey = this.latest.get(packet.code)?.set(key, packets);
      if (byKey && byKey.size > MOST_OF_A_CODE) byKey.delete(byKey.keys().next().value!);
    };
    switch (packet.code) {
      case '46':
        if (packet.areas.length === 1) this.ground = packet;
        return;
      case 'B2:13':
        if (!packet.open) this.of('17').delete(packet.gateId);
        put(packet.gateId, ...(this.ground && !packet.open ? [this.ground] : []), packet);
        this.ground = undefined;
        return;
      case '13':
        for (const npc of packet.npcs) put(npc.id, { code: '13', npcs: [npc] });
        return;
      case 'BB':
        return put(0, { code: 'BB', structures: this.told.mapStructures ?? [] });
      case '17':
        return put(packet.victimId, packet);
      case 'B2:20':
        return put(packet.switchId, packet);
      case 'B2:1D':
        return put(packet.group, packet);
      case 'B2:18':
        return this.of('B2:15').clear();
      default:
        return put(0, packet);
    }
  }

  private of(code: (typeof ORDER)[number]): Map<number, ServerPacket[]> {
    return this.latest.get(code)!;
  }
}
