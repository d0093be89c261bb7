import { EventEmitter } from 'node:events';
import { concatBytes } from '../../src/engine/bytes';
import { TAP_STEPS, type TapStatus } from '../../src/engine/siege/net/live/tap-status';
import type { GameEvent } from './game-event';
import { StandingState } from './standing-state';
import { WatchedLogin, type Arrival } from './watched-login';
import { bytesOfFrame, type PacketFrame } from '../../src/engine/siege/net/protocol/codec';

const STEP_CHECK_MS = 1000;

/** Turns what a tap sees into one feed of siege packets: that of the login which has come furthest. */
export class SiegeWatch extends EventEmitter<{ change: []; packets: [Uint8Array] }> {
  private readonly logins = new Map<number, WatchedLogin>();
  private shown = Object.assign(new WatchedLogin(new StandingState()), { isOpen: false });
  private unsent: Uint8Array[] = [];
  private problem?: string;

  constructor() {
    super();
    this.setMaxListeners(0);
    // A battle also ends by falling silent.
    setInterval(() => this.publish(), STEP_CHECK_MS).unref();
  }

  get status(): Pick<TapStatus, 'step' | 'problem'> {
    return { step: this.shown.step, problem: this.problem };
  }

  get login(): WatchedLogin {
    return this.shown;
  }

  /** Sends each new batch of packets, until the result is called. */
  subscribe(send: (packets: Uint8Array) => void): () => void {
    this.flush();
    this.on('packets', send);
    return () => this.off('packets', send);
  }

  /** Call `publish` after a batch of these. */
  take(event: GameEvent): void {
    switch (event.type) {
      case 'problem':
        return this.report(event.text);
      case 'reached':
        return this.report(undefined);
      case 'opened':
        this.report(undefined);
        return void this.loginOf(event.connection);
      case 'closed':
        return this.close(event.connection);
      case 'gap':
        this.report('The map fell behind the game, and missed some of it.');
        return this.loginOf(event.connection).skipGap();
      case 'bytes': {
        const login = this.loginOf(event.connection);
        const arrival = { second: Date.now() / 1000, wallMs: Date.now() };
        return this.keep(login, login.filter.framesIn(event.bytes), arrival);
      }
    }
  }

  /** For one whole packet of a capture. */
  takeCaptured(connection: number, bytes: Uint8Array, arrival: Arrival): void {
    const login = this.loginOf(connection);
    this.keep(login, login.filter.framesOfWhole(bytes), arrival);
  }

  publish(): void {
    const rank = ({ step }: WatchedLogin): number => TAP_STEPS.indexOf(step);
    for (const login of this.logins.values()) if (rank(login) > rank(this.shown)) this.show(login);
    this.flush();
    this.emit('change');
  }

  report(problem: string | undefined): void {
    this.problem = problem;
    this.emit('change');
  }

  private flush(): void {
    const packets = concatBytes(this.unsent);
    this.unsent = [];
    if (packets.length > 0) this.emit('packets', packets);
  }

  private keep(login: WatchedLogin, frames: PacketFrame[], arrival: Arrival): void {
    login.take(frames, arrival);
    if (login === this.shown) this.unsent.push(...frames.map(bytesOfFrame));
  }

  /** A player who logs in again finds the orders as they stood. A second client has a state of its own. */
  private loginOf(connection: number): WatchedLogin {
    let login = this.logins.get(connection);
    if (login) return login;
    const isAlone = this.logins.size === 0;
    login = new WatchedLogin(isAlone ? this.shown.standing : new StandingState());
    this.logins.set(connection, login);
    if (isAlone) this.shown = login;
    this.emit('change');
    return login;
  }

  private close(connection: number): void {
    const login = this.logins.get(connection);
    if (login) login.isOpen = false;
    this.logins.delete(connection);
  }

  private show(login: WatchedLogin): void {
    this.shown = login;
    this.unsent.push(login.standing.packets());
  }
}
