import { writeMessage, type MessageOf } from '../../src/engine/siege/net/live/messages';
import type { Role } from '../../src/engine/siege/net/live/room-state';
import { groupBy } from '../../src/engine/lists';
import { RANKS } from '../../src/engine/siege/net/protocol/audience';
import { deliveryOf, type Client } from '../client';
import { hashOfToken } from '../links';
import type { ServerContext } from '../context';
import { RefusedRequest } from '../../src/engine/siege/net/live/requests';

/** Longer than any order interval that the game data allows. */
const SEAT_KEPT_MS = 61_000;

/** A player. It outlasts its sockets, so reconnecting changes neither its rate limit nor its place. */
export interface Seat {
  id: string;
  role: Role;
  onMap: boolean;
  lastAttemptMs: number;
  connections: number;
}

/** A seat's socket. */
export interface Guest {
  client: Client;
  seat: Seat;
  hasSeniorOpen: boolean;
}

/** Who is in a room. */
export class Attendance {
  readonly guests = new Set<Guest>();
  readonly hosts = new Set<Guest>();
  private readonly seats = new Map<string, Seat>();
  private toldPresence = '';

  constructor(
    private readonly context: ServerContext,
    private readonly room: number,
  ) {}

  get isEmpty(): boolean {
    return this.seats.size === 0;
  }

  /** Members and allied masters share a link, and are told apart by a seat token. Any other link is one seat. */
  admit(client: Client, role: Role, link: string, seatToken: string): Guest {
    const { limits, store } = this.context;
    const isOneOfMany = role.rank === 'member' || role.rank === 'ally';
    if (isOneOfMany && this.guests.size >= limits.crowdInRoom)
      throw new RefusedRequest('The room is full');
    const id = hashOfToken(isOneOfMany ? `${link} ${seatToken}` : link);
    const seat = this.seats.get(id) ?? {
      id,
      role,
      onMap: store.isOnMap(this.room, id),
      lastAttemptMs: -Infinity,
      connections: 0,
    };
    if (seat.connections >= limits.connectionsToSeat)
      throw new RefusedRequest('This link is open in too many tabs');
    seat.connections++;
    this.seats.set(id, seat);
    const guest = { client, seat, hasSeniorOpen: false };
    this.guests.add(guest);
    if (role.rank === 'host') this.hosts.add(guest);
    return guest;
  }

  dismiss(guest: Guest): void {
    if (this.guests.delete(guest)) guest.seat.connections--;
    this.hosts.delete(guest);
  }

  /** Once its rate limit has run out, all that an empty seat holds is in the store. */
  forgetEmptySeats(): void {
    const now = this.context.now();
    for (const [id, { connections, lastAttemptMs }] of this.seats) {
      if (connections === 0 && now - lastAttemptMs > SEAT_KEPT_MS) this.seats.delete(id);
    }
  }

  presence(): MessageOf<'presence'> {
    const roles = [...this.seats.values()].flatMap(({ role, connections }) =>
      role.rank === 'host' || connections === 0 ? [] : [role],
    );
    const alike = groupBy(roles, ({ alliance, rank }) => `${alliance} ${rank}`);
    const present = [...alike.values()].map((same) => ({ ...same[0]!, count: same.length }));
    return { type: 'presence', present };
  }

  /** Tells the hosts who is here, if that is news. */
  tellPresence(): void {
    const text = this.hosts.size > 0 ? writeMessage(this.presence()) : '';
    if (text !== this.toldPresence) this.tellHosts(text);
    this.toldPresence = text;
  }

  tellAll(text: string): void {
    for (const { client } of this.guests) client.send(text);
  }

  tellHosts(text: string): void {
    for (const { client } of this.hosts) client.send(text);
  }

  close(code: number, reason: string): void {
    for (const { client } of this.guests) client.socket.close(code, reason);
  }

  /** Computes once for all guests who share an alliance, a rank and whether they are on the map. */
  sendEach(packetsOf: (seat: Seat) => Uint8Array): void {
    const deliveries: ReturnType<typeof deliveryOf>[] = [];
    for (const { client, seat } of this.guests) {
      const { rank, alliance } = seat.role;
      const role = rank === 'host' ? 0 : 1 + alliance * RANKS.length + RANKS.indexOf(rank);
      (deliveries[2 * role + Number(seat.onMap)] ??= deliveryOf(packetsOf(seat)))(client);
    }
  }
}
