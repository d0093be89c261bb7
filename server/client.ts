import type { WebSocket } from 'ws';
import { writeMessage, type Message } from '../src/engine/live/messages';

/** One socket. Sending never waits: a client that cannot keep up is dropped, and catches up when it returns. */
export class Client {
  constructor(
    readonly socket: WebSocket,
    private mostBacklog: number,
  ) {}

  /** Text is one of our messages, and bytes are the game's packets. */
  send(frame: string | Uint8Array): void {
    if (frame.length === 0) return;
    if (this.socket.bufferedAmount > this.mostBacklog) this.socket.terminate();
    else this.socket.send(frame);
  }

  tell(message: Message): void {
    this.send(writeMessage(message));
  }

  /** A greeting may be large, and must not count as being slow. */
  greet(text: string): void {
    this.send(text);
    this.mostBacklog = Math.max(this.mostBacklog, 2 * text.length);
  }
}
