import type { RoomState } from '../../src/engine/siege/net/live/room-state';
import type { Input } from '../../src/engine/siege/model/command';
import { joinCheckpoints } from '../store/checkpoint';
import { DiskFull, unlessDiskFull } from '../store/faults';
import type { RoomUpdate } from '../store/store';
import type { ServerContext } from '../context';
import { writeMessage } from '../../src/engine/siege/net/live/messages';
import type { Client } from '../client';
import type { Attendance } from './attendance';

const RETRY_MS = 1000;
const HOUR_MS = 3_600_000;
const DISK_FULL_NOTICE = writeMessage({ type: 'refused', reason: new DiskFull().message });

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
    private readonly attendance: Attendance,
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
    if (waiting) return;
    this.attempt();
    if (!this.isBehind) return;
    this.context.log(`Room ${this.room} takes no orders until the database's disk has space`);
    this.attendance.tellAll(DISK_FULL_NOTICE);
  }

  greet(client: Client): void {
    if (this.isBehind) client.send(DISK_FULL_NOTICE);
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

  private attempt(): void {
    this.triedAt = this.context.now();
    unlessDiskFull(() => this.catchUp());
  }
}
