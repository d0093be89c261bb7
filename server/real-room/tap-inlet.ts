import {
  FinalCloseCode,
  writeMessage,
  type MessageOf,
} from '../../src/engine/siege/net/live/messages';
import { GameFollower } from '../../src/engine/siege/net/live/real/game-follower';
import { isCommanding } from '../../src/engine/siege/net/live/roles';
import type { Role } from '../../src/engine/siege/net/live/room-state';
import { fromServer } from '../../src/engine/siege/net/protocol/codec';
import type { FeedContext } from '../../src/engine/siege/net/protocol/feed-state';
import type { ServerPacket } from '../../src/engine/siege/net/protocol/packets';
import { SiegeFilter } from '../../src/engine/siege/net/protocol/siege-filter';
import { PacketStream } from '../../src/engine/siege/net/protocol/stream';
import type { Client } from '../client';
import { StandingState } from '../tap/standing-state';
import type { RealRoom } from './real-room';

/** The game sends these to the commander alone: the dots, the mini-map's structures and the Senior's list. */
const FOR_COMMANDER: ServerPacket['code'][] = ['B6', 'BB', 'B3'];

/** Where a real room takes in its tap. The packets are relayed and kept in memory; only the events are stored. */
export class TapInlet {
  readonly feedContext: FeedContext;
  private readonly filter = new SiegeFilter();
  private readonly standing = new StandingState();
  private readonly follower: GameFollower;
  private client?: Client;

  constructor(private readonly room: RealRoom) {
    const { field, data } = room.rules;
    const { markerSlots } = data.siege;
    this.feedContext = { field, alliance: 0, markerSlots, gateIdsAreNumbers: false };
    this.follower = new GameFollower(this.feedContext);
  }

  get isConnected(): boolean {
    return this.client !== undefined;
  }

  notice(): MessageOf<'tap'> {
    return { type: 'tap', isConnected: this.isConnected };
  }

  /** The newest tap wins, since the last one's socket may be dead without anybody knowing. */
  connect(client: Client): void {
    const { name, alliances } = this.room.rules.scenario;
    this.close(FinalCloseCode.TapReplaced, 'Another tap now feeds this room');
    client.tell({ type: 'tapped', room: name, guild: alliances[this.room.siege.alliance]!.name });
    client.socket.on('close', () => this.client === client && this.use(undefined));
    this.use(client);
  }

  /** A tap may be older or newer than this server, so what it sends is filtered again. */
  receive(frame: Uint8Array): void {
    const packets = this.filter.framesOfWhole(frame).map((kept) => fromServer.read(kept));
    const now = this.room.context.now();
    for (const packet of packets) {
      this.follower.take(packet, now);
      this.standing.take(packet, now / 1000);
    }
    // First, so that the packets that begin a battle are timed on its clock.
    this.follow();
    this.room.attendance.sendEach(({ role }) => encodedFor(role.rank, packets));
  }

  follow(): void {
    const { room } = this;
    room.change(this.follower.update(room.siege, room.isDefending, room.context.now()), true);
  }

  standingFor(rank: Role['rank']): Uint8Array {
    const packets = new PacketStream(fromServer).push(this.standing.packets());
    // A packet has no time, so old dots would be shown as new.
    const isFresh = this.follower.isFresh(this.room.context.now());
    return encodedFor(rank, isFresh ? packets : packets.filter(({ code }) => code !== 'B6'));
  }

  close(code: number, reason: string): void {
    this.client?.socket.close(code, reason);
  }

  private use(client: Client | undefined): void {
    this.client = client;
    this.room.attendance.tellAll(writeMessage(this.notice()));
  }
}

function encodedFor(rank: Role['rank'], packets: ServerPacket[]): Uint8Array {
  return fromServer.encode(
    isCommanding(rank) ? packets : packets.filter(({ code }) => !FOR_COMMANDER.includes(code)),
  );
}
