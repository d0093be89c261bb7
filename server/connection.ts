import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { parseJson, validate } from '../src/engine/documents/json';
import { InputError } from '../src/engine/input-error';
import { FinalCloseCode, HEARTBEAT_MS } from '../src/engine/siege/net/live/messages';
import {
  requestSchema,
  RefusedRequest,
  type Request,
  type RequestOf,
} from '../src/engine/siege/net/live/requests';
import type { Role } from '../src/engine/siege/net/live/room-state';
import { fromClient } from '../src/engine/siege/net/protocol/codec';
import { PacketStream } from '../src/engine/siege/net/protocol/stream';
import { Client } from './client';
import { linksUnder, newToken } from './links';
import { RealRoom } from './real-room/real-room';
import { takeRealPacket, takeRealRequest } from './real-room/requests';
import type { Guest } from './room/attendance';
import { takePacket } from './room/packets';
import { takeRequest } from './room/requests';
import type { AnyRoom, Rooms } from './rooms';
import { UnreadableRoom } from './store/faults';
import type { ServerContext } from './context';

/** WebSocket close codes. */
const FAULT = 1011;
const TRY_LATER = 1013;
const MOST_MISSED_PINGS = 3;
const SOURCE = 'The request';

/** One socket's life: its join, its messages, and the checks that it is alive and not flooding. */
export class Connection {
  private readonly client: Client;
  private readonly stream = new PacketStream(fromClient);
  /** A tap joins a room without being one of its guests. */
  private joined?: { room: AnyRoom; guest?: Guest };
  private hasAskedToJoin = false;
  private missedPings = 0;
  private flow = { since: 0, messages: 0 };

  constructor(
    private readonly context: ServerContext,
    private readonly rooms: Rooms,
    private readonly socket: WebSocket,
    transport: Socket,
  ) {
    const { backlogBytes, joinMs } = context.limits;
    this.client = new Client(socket, transport, backlogBytes);
    const joinTimer = setTimeout(() => this.joined ?? socket.terminate(), joinMs);
    const heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
    socket.on('message', (frame: Buffer, isBinary) => this.receive(frame, isBinary));
    socket.on('pong', () => (this.missedPings = 0));
    socket.on('close', () => {
      clearTimeout(joinTimer);
      clearInterval(heartbeat);
      const { room, guest } = this.joined ?? {};
      if (guest) room!.attendance.dismiss(guest);
    });
  }

  private beat(): void {
    if (this.missedPings++ >= MOST_MISSED_PINGS) return this.socket.terminate();
    this.socket.ping();
    if (this.joined) this.client.tell(this.joined.room.clock());
  }

  private receive(frame: Buffer, isBinary: boolean): void {
    try {
      if (!this.client.isOpen || this.isFlooding()) return;
      if (isBinary) return this.receivePackets(frame);
      const request = validate(SOURCE, requestSchema, parseJson(SOURCE, frame.toString()));
      if (this.joined) this.take(request);
      else if (request.type === 'join' || request.type === 'tap')
        this.join(request).catch((error: unknown) => this.refuse(error));
    } catch (error) {
      this.refuse(error);
    }
  }

  private take(request: Request): void {
    const { room, guest } = this.joined!;
    if (!guest) throw new RefusedRequest("A tap sends only the game's packets");
    if (request.type === 'ping') return this.client.tell({ type: 'pong' });
    if (room instanceof RealRoom) takeRealRequest(this.rooms, room, guest, request);
    else takeRequest(this.rooms, room, guest, request);
  }

  private receivePackets(frame: Buffer): void {
    if (!this.joined) return;
    const { room, guest } = this.joined;
    if (!guest) return (room as RealRoom).tap.receive(frame);
    for (const [index, packet] of this.stream.push(frame).entries()) {
      if (index > 0 && this.isFlooding()) return;
      if (room instanceof RealRoom) takeRealPacket(room, guest, packet);
      else takePacket(room, guest, packet);
    }
  }

  private isFlooding(): boolean {
    const now = this.context.now();
    if (Math.abs(now - this.flow.since) >= 1000) this.flow = { since: now, messages: 0 };
    if (++this.flow.messages > this.context.limits.messagesPerSecond) this.socket.terminate();
    return !this.client.isOpen;
  }

  private async join(request: RequestOf<'join' | 'tap'>): Promise<void> {
    if (this.hasAskedToJoin) return;
    this.hasAskedToJoin = true;
    const found = await this.rooms.find(request.link);
    if (!this.client.isOpen) return;
    if (!found)
      return this.socket.close(FinalCloseCode.UnknownLink, 'This server knows no such link');
    const { room, role } = found;
    room.storage.markUsed();
    if (request.type === 'tap') return this.joinAsTap(room, role);
    const { link, seat = newToken() } = request;
    const guest = room.attendance.admit(this.client, role, link, seat);
    this.joined = { room, guest };
    const links = role.rank === 'host' ? linksUnder(link, room.rules, room.state) : [];
    this.client.tell({ type: 'keys', seat, links });
    room.greet(guest);
  }

  private joinAsTap(room: AnyRoom, { rank }: Role): void {
    const refuse = (reason: string): void => this.socket.close(FinalCloseCode.NotForTap, reason);
    if (!(room instanceof RealRoom))
      return refuse('This room is a drill. Only a room for a real siege takes a tap');
    if (rank !== 'commander') return refuse("A tap needs the commander's link");
    this.joined = { room };
    room.tap.connect(this.client);
  }

  private refuse(error: unknown): void {
    if (error instanceof UnreadableRoom) {
      if (this.joined) return this.rooms.fail(this.joined.room.id, error);
      this.context.log(error.logLine());
      return this.socket.close(FinalCloseCode.UnreadableRoom, error.message);
    }
    const isExpected = error instanceof RefusedRequest || error instanceof InputError;
    if (!isExpected) this.context.log(error);
    this.client.tell({
      type: 'refused',
      reason: isExpected ? error.message : 'The server met a fault',
    });
    if (!isExpected) this.socket.close(FAULT);
    else if (!this.joined)
      this.socket.close(
        error instanceof RefusedRequest ? TRY_LATER : FinalCloseCode.BadRequest,
        'The server refused to let you in',
      );
  }
}
