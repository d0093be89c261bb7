import type { RoomState } from '../../src/engine/siege/net/live/room-state';
import type { Input } from '../../src/engine/siege/model/command';
import { joinCheckpoints } from '../store/checkpoint';
import { DiskFull } from '../store/faults';
import type { RoomUpdate } from '../store/store';
import type { ServerContext } from '../context';

const RETRY_MS = 1000;
const HOUR_MS = 3_600_000;

/**
 * A room's way to the store. What a person asks for is stored first or refused. What happens by
 * itself cannot be refused, so on a full disk it waits here until there is space.
 */
export class RoomStorage {
  private waiting?: RoomUpdate;
  private triedAt = 0;
  private usedAt = -Infinity;

  constructor(
    private readonly context: ServerContext,
    private readonly room: number,
    private readonly onDiskFull: (refusal: DiskFull) => void,
  ) {}

  get isBehind(): boolean {
    return this.waiting !== undefined;
  }

  /** Throws DiskFull. */
  saveState(state: RoomState, isNewRound: boolean): void {
    this.catchUp();
    this.context.store.update(this.room, { state, isNewRound });
  }

  /** Throws DiskFull. */
  addOrder(input: Input): void {
    this.catchUp();
    this.context.store.battles.addOrder(this.room, input);
  }

  saveWhenPossible(update: Omit<RoomUpdate, 'isNewRound'>): void {
    const { waiting } = this;
    const [before, after] = [waiting?.checkpoint, update.checkpoint];
    const checkpoint = before && after ? joinCheckpoints(before, after) : (before ?? after);
    this.waiting = { ...waiting, ...update, checkpoint };
    const refusal = waiting ? undefined : this.attempt();
    if (!refusal) return;
    this.context.log(`Room ${this.room} takes no orders until the database's disk has space`);
    this.onDiskFull(refusal);
  }

  /** At most once an hour, since it rewrites the row that holds the room's game data. */
  markUsed(): void {
    const now = this.context.now();
    if (now - this.usedAt < HOUR_MS) return;
    this.usedAt = now;
    this.saveWhenPossible({ usedAt: now });
  }

  retry(): void {
    if (Math.abs(this.context.now() - this.triedAt) >= RETRY_MS) this.attempt();
  }

  /** Throws DiskFull. */
  catchUp(): void {
    if (this.waiting) this.context.store.update(this.room, this.waiting);
    this.waiting = undefined;
  }

  private attempt(): DiskFull | undefined {
    this.triedAt = this.context.now();
    try {
      this.catchUp();
      return undefined;
    } catch (error) {
      if (error instanceof DiskFull) return error;
      throw error;
    }
  }
}
