import type { TapStep } from '../../src/engine/siege/net/live/tap-status';
import { SNAPSHOT_GAP_SECONDS } from '../../src/engine/siege/net/protocol/battle-state';
import { fromServer, type PacketFrame } from '../../src/engine/siege/net/protocol/codec';
import { SiegeFilter } from '../../src/engine/siege/net/protocol/siege-filter';
import type { StandingState } from './standing-state';

/** Other siege packets, such as the castle's status, also come on other maps. */
const ON_THE_MAP = ['B6', 'BB', 'B2:13', 'B2:16', 'B2:19', 'B2:1D', 'B2:20'];
/** A siege of which nothing was heard for this long is not tonight's. */
const STALE_MS = 30 * 60_000;

/** When bytes came: on the game's clock, and on this computer's. */
export interface Arrival {
  second: number;
  wallMs: number;
}

/** One connection to a game server, or one login in an archive. */
export class WatchedLogin {
  readonly filter = new SiegeFilter();
  isOpen = true;
  private onMapAt?: number;
  private snapshotAt = -Infinity;

  constructor(readonly standing: StandingState) {}

  get step(): TapStep {
    if (!this.isOpen) return 'waiting';
    if (this.onMapAt === undefined) return 'connected';
    const hasDots = Date.now() - this.snapshotAt < SNAPSHOT_GAP_SECONDS * 1000;
    return hasDots && this.standing.isRunning !== false ? 'in-battle' : 'on-map';
  }

  /** Whether the standing state is of a battle to come or under way. */
  get isCurrent(): boolean {
    const { isRunning } = this.standing;
    return (
      isRunning === undefined || (isRunning && Date.now() - (this.onMapAt ?? Date.now()) < STALE_MS)
    );
  }

  /** Takes what the filter has kept. */
  take(frames: PacketFrame[], { second, wallMs }: Arrival): void {
    for (const frame of frames) {
      const packet = fromServer.read(frame);
      this.standing.take(packet, second);
      if (ON_THE_MAP.includes(packet.code)) this.onMapAt = wallMs;
      if (packet.code === 'B6') this.snapshotAt = wallMs;
    }
  }

  /** A byte that starts no packet puts the filter out of step, so that it trusts no length until it sees a siege packet. */
  skipGap(): void {
    this.filter.framesOfWhole(Uint8Array.of(0));
  }
}
