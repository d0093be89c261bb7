import ReconnectingSocket from 'partysocket/ws';
import { isFinalClose, SILENCE_MS } from '../../engine/siege/net/live/messages';
import { Signal } from '../signal';

/** A bridge may greet each connection with the standing state, which is no sign of life. */
const GREETING_MS = 2000;

export type LineState =
  | { name: 'connecting' | 'open' }
  /** `wasOpen` tells a lost connection from an address that has never answered. */
  | { name: 'retrying'; wasOpen: boolean }
  | { name: 'closed'; reason: string; code?: number };

interface LineListener {
  onOpen(): void;
  onFrame(frame: string | Uint8Array): void;
  /** Whether a bare socket, which has no heartbeat, should have something to say. */
  isBusy(): boolean;
}

/** A socket that comes back by itself. Nothing is queued while it is down: a late order is a wrong one. */
export class FeedSocket {
  readonly state = new Signal<LineState>({ name: 'connecting' });
  private readonly socket: ReconnectingSocket;
  private wasOpen = false;
  private wasSilent = false;
  private greetingEndsAt = 0;
  private silence?: ReturnType<typeof setTimeout>;

  /** Only our own server has a heartbeat, and close codes that mean not to retry. */
  constructor(url: string, isOurs: boolean, listener: LineListener) {
    const socket = new ReconnectingSocket(url, [], {
      maxEnqueuedMessages: 0,
      // Spread out, so that a guild does not return to a restarted server in one wave.
      minReconnectionDelay: 500 + 1000 * Math.random(),
      maxReconnectionDelay: 5000,
      connectionTimeout: 10_000,
    });
    this.socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.addEventListener('open', () => {
      this.wasOpen = true;
      if (this.wasSilent) this.greetingEndsAt = performance.now() + GREETING_MS;
      this.wasSilent = false;
      this.state.set({ name: 'open' });
      if (isOurs) this.listenForSilence();
      listener.onOpen();
    });
    socket.addEventListener('message', ({ data }: MessageEvent<string | ArrayBuffer>) => {
      listener.onFrame(typeof data === 'string' ? data : new Uint8Array(data));
      clearTimeout(this.silence);
      const isLively = listener.isBusy() && performance.now() > this.greetingEndsAt;
      if (this.isOpen && (isOurs || isLively)) this.listenForSilence();
    });
    socket.addEventListener('close', ({ code, reason }) => {
      clearTimeout(this.silence);
      if (isOurs && isFinalClose(code)) this.close(reason, code);
      else if (this.state.value.name !== 'closed')
        this.state.set({ name: 'retrying', wasOpen: this.wasOpen });
    });
  }

  get isOpen(): boolean {
    return this.state.value.name === 'open';
  }

  send(frame: string | Uint8Array<ArrayBuffer>): void {
    if (this.isOpen) this.socket.send(frame);
  }

  reopen(): void {
    this.socket.reconnect();
  }

  close(reason = '', code?: number): void {
    clearTimeout(this.silence);
    this.state.set({ name: 'closed', reason, code });
    this.socket.close();
  }

  private listenForSilence(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => {
      this.wasSilent = true;
      this.reopen();
    }, SILENCE_MS);
  }
}
