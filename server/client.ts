import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { writeMessage, type Message } from '../src/engine/siege/net/live/messages';

/** A WebSocket frame's first byte, for a whole binary message. Its second is the length, up to this. */
const BINARY_FRAME = 0x82;
const LONGEST_SHORT_FRAME = 125;

/** Sends the same packets to any number of clients. An order is framed once, which ws would do for each. */
export function deliveryOf(packets: Uint8Array): (client: Client) => void {
  const { length } = packets;
  if (length === 0 || length > LONGEST_SHORT_FRAME) return (client) => client.send(packets);
  const frame = Buffer.from([BINARY_FRAME, length, ...packets]);
  return (client) => client.sendFramed(frame);
}

/** One socket. Sending never waits: a client that cannot keep up is dropped, and catches up when it returns. */
export class Client {
  constructor(
    readonly socket: WebSocket,
    private readonly transport: Socket,
    private mostBacklog: number,
  ) {
    // ws closes the socket itself after a bad frame; an error that nobody heard would end the process.
    socket.on('error', () => {});
  }

  /** Text is one of our messages, and bytes are the game's packets. */
  send(message: string | Uint8Array): void {
    if (message.length > 0 && this.keepsUp()) this.socket.send(message);
  }

  /** With compression off, ws holds nothing back, so this cannot overtake what it was given. */
  sendFramed(frame: Buffer): void {
    if (this.keepsUp()) this.transport.write(frame);
  }

  tell(message: Message): void {
    this.send(writeMessage(message));
  }

  /** A greeting may be large, and must not count as being slow. */
  greet(text: string): void {
    this.send(text);
    this.mostBacklog = Math.max(this.mostBacklog, 2 * text.length);
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private keepsUp(): boolean {
    if (this.socket.bufferedAmount > this.mostBacklog) this.socket.terminate();
    return this.isOpen;
  }
}
