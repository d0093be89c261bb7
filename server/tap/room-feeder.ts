import { EventEmitter } from 'node:events';
import { WebSocket } from 'ws';
import { readMessage, isFinalClose, SILENCE_MS } from '../../src/engine/siege/net/live/messages';
import { MOST_REQUEST_BYTES, type Request } from '../../src/engine/siege/net/live/requests';
import type { TapRoomStatus } from '../../src/engine/siege/net/live/tap-status';
import { fromServer } from '../../src/engine/siege/net/protocol/codec';
import { LIMITS } from '../limits';
import { systemCause } from '../system-cause';
import { readRoomLink, type RoomLink } from './room-link';
import type { SiegeWatch } from './siege-watch';

const RETRY_MS = 2000;

/** Sends the siege to a room. Nothing is queued while the line is down: each new one begins with how things stand. */
export class RoomFeeder extends EventEmitter<{ change: [] }> {
  room?: TapRoomStatus;
  private socket?: WebSocket;
  private hasFed = false;
  private retry?: NodeJS.Timeout;

  constructor(private readonly watch: SiegeWatch) {
    super();
  }

  /** With no link, stops. A link that cannot be read throws, and changes nothing. */
  feed(pasted?: string): void {
    const link = pasted === undefined ? undefined : readRoomLink(pasted);
    clearTimeout(this.retry);
    this.socket?.terminate();
    this.socket = undefined;
    this.hasFed = false;
    this.show(link && { state: 'connecting', text: `Joining the room at ${link.feedUrl.host}…` });
    if (link) this.connect(link);
  }

  private connect(link: RoomLink): void {
    const socket = new WebSocket(link.feedUrl);
    this.socket = socket;
    let cause = 'the connection was lost';
    let unsubscribe: (() => void) | undefined;
    const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
    const send = (packets: Uint8Array): void => {
      if (socket.bufferedAmount > LIMITS.backlogBytes) socket.terminate();
      else if (packets.length > MOST_REQUEST_BYTES)
        socket.send(this.watch.login.standing.packets());
      else if (packets.length > 0) socket.send(packets);
    };
    socket.on('open', () => {
      socket.send(JSON.stringify({ type: 'tap', link: link.token } satisfies Request));
    });
    socket.on('ping', () => silence.refresh());
    socket.on('message', (frame: Buffer) => {
      if (this.socket !== socket) return;
      const message = readMessage(frame.toString());
      if (message?.type === 'refused') {
        cause = message.reason;
        this.show({ state: 'retrying', text: `The room refused the feed: ${cause}.` });
      }
      if (message?.type !== 'tapped') return;
      send(this.greeting());
      this.hasFed = true;
      unsubscribe ??= this.watch.subscribe(send);
      this.show({ state: 'feeding', text: `Feeding “${message.room}” for ${message.guild}.` });
    });
    socket.on('error', (error) => (cause = systemCause(error)));
    socket.on('close', (code, reason) => {
      clearTimeout(silence);
      unsubscribe?.();
      if (this.socket !== socket) return;
      if (isFinalClose(code))
        return this.show({ state: 'refused', text: `The room is not fed. ${reason.toString()}.` });
      const text = `The room at ${link.feedUrl.host} is not fed (${cause}). The tap keeps trying.`;
      this.show({ state: 'retrying', text });
      this.retry = setTimeout(() => this.connect(link), RETRY_MS);
    });
  }

  /** A past battle must not start the room's, but a room that lost the line must hear of the end. */
  private greeting(): Uint8Array {
    const { isCurrent, standing } = this.watch.login;
    return isCurrent
      ? standing.packets()
      : fromServer.encode(this.hasFed ? standing.outcome() : []);
  }

  private show(room?: TapRoomStatus): void {
    this.room = room;
    this.emit('change');
  }
}
