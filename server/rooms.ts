import { InputError } from '../src/engine/input-error';
import { Refusal } from '../src/engine/live/dealings';
import { Farewell } from '../src/engine/live/messages';
import { withCycleFollowed, withCycleResumed, withPace } from '../src/engine/live/progress';
import {
  loadRoomRules,
  readerOf,
  type DataFiles,
  type RoomRules,
} from '../src/engine/live/room-rules';
import { isFighting, openingState, type Role, type RoomState } from '../src/engine/live/room-state';
import type { Scenario } from '../src/engine/siege/scenario';
import { MS_PER_TICK } from '../src/engine/siege/time';
import { hashOfToken, linksUnder, newToken } from './links';
import type { Keeper } from './room/requests';
import { Room } from './room/room';
import type { StoredRoom } from './store/store';
import type { Surroundings } from './surroundings';

const HOUR_MS = 3_600_000;
/** The WebSocket close code after which a client tries again. */
const RESTARTING = 1012;

export class UnreadableRoom extends Refusal {}

/** All rooms of a server. A room is in memory only while it has guests or something to do. */
export class Rooms implements Keeper {
  private readonly awake = new Map<number, Room>();
  private readonly waking = new Map<number, Promise<Room>>();
  private timer?: NodeJS.Timeout;
  private sweptAt = 0;

  constructor(private readonly surroundings: Surroundings) {}

  /** Picks up where the last server stopped. */
  async start(): Promise<void> {
    const { store, log } = this.surroundings;
    this.sweep();
    for (const { id, state } of store.states())
      if (goesOnAlone(state))
        await this.wake(id).catch(
          (error: unknown) => error instanceof UnreadableRoom || log(error),
        );
    this.timer = setInterval(() => this.beat(), MS_PER_TICK);
  }

  stop(): void {
    clearInterval(this.timer);
    for (const room of this.awake.values()) room.close(RESTARTING, 'The server is stopping');
    this.awake.clear();
  }

  /** Gives the host's link. */
  async create(files: DataFiles, scenario: Scenario, weekly: boolean): Promise<string> {
    const { store, limits, now, readData } = this.surroundings;
    const rules = await loadRoomRules(readerOf(files, readData), scenario);
    if (store.countRooms() >= limits.rooms)
      throw new Refusal(
        `This server holds its limit of ${limits.rooms} rooms. A host can close one`,
      );
    const hostLink = newToken();
    const links = new Map<string, Role>([[hashOfToken(hostLink), { rank: 'host' }]]);
    for (const { link, ...role } of linksUnder(hostLink, scenario.alliances.length))
      links.set(hashOfToken(link), role);
    store.addRoom(rules, openingState(rules, weekly, now()), links, now());
    await this.find(hostLink);
    return hostLink;
  }

  async find(link: string): Promise<{ room: Room; role: Role } | undefined> {
    const found = this.surroundings.store.link(hashOfToken(link));
    return found && { room: await this.wake(found.room), role: found.role };
  }

  refuseAtBattleLimit(): void {
    if (!this.hasRoomForBattle())
      throw new Refusal('This server is running as many battles as it allows. Try again later');
  }

  remove(id: number): void {
    this.surroundings.store.deleteRoom(id);
    this.putToSleep(id, Farewell.RoomClosed, 'The room has been closed');
  }

  private hasRoomForBattle(): boolean {
    const fighting = [...this.awake.values()].filter(({ fight }) => fight);
    return fighting.length < this.surroundings.limits.battles;
  }

  private async wake(id: number): Promise<Room> {
    if (!this.awake.has(id) && !this.waking.has(id))
      this.waking.set(
        id,
        this.load(id).finally(() => this.waking.delete(id)),
      );
    return this.awake.get(id) ?? this.waking.get(id)!;
  }

  /** Under any other data its battle would not be the one that its guests have seen. */
  private async read(id: number): Promise<StoredRoom & { rules: RoomRules }> {
    const { store, readData, log } = this.surroundings;
    try {
      const stored = store.room(id);
      const rules = await loadRoomRules(readerOf(stored.files, readData), stored.scenario);
      return { ...stored, rules };
    } catch (error) {
      if (!(error instanceof InputError || error instanceof SyntaxError)) throw error;
      // The cause may quote a side's plans, so it is not for the guest.
      log(`Room ${id} cannot be read, and is left as it is: ${error.message}`);
      throw new UnreadableRoom('The server cannot read this room. Its log says why');
    }
  }

  private async load(id: number): Promise<Room> {
    const { store, now } = this.surroundings;
    const { rules, ...stored } = await this.read(id);
    if (isFighting(stored.state)) this.refuseAtBattleLimit();
    const state = withCycleResumed(rules, stored.state, now());
    store.saveState(id, state, false);
    const room = new Room(this.surroundings, id, rules, state, stored.tick, (error) =>
      this.fail(id, error),
    );
    this.awake.set(id, room);
    return room;
  }

  private beat(): void {
    const { now, log } = this.surroundings;
    for (const room of this.awake.values()) {
      try {
        this.tend(room);
      } catch (error) {
        this.fail(room.id, error);
      }
    }
    try {
      if (now() - this.sweptAt >= HOUR_MS) this.sweep();
    } catch (error) {
      log(error);
    }
  }

  private tend(room: Room): void {
    const { rules, state, fight, attendance } = room;
    const moment = { tick: fight?.readClock(), hasRoomForBattle: this.hasRoomForBattle() };
    const next = withCycleFollowed(rules, state, this.surroundings.now(), moment);
    if (next !== state) room.change(next);
    room.fight?.pump();
    room.tellChanges();
    attendance.forgetEmptySeats();
    if (attendance.isEmpty && !goesOnAlone(room.state)) this.putToSleep(room.id, RESTARTING, '');
  }

  private sweep(): void {
    const { store, limits, now } = this.surroundings;
    this.sweptAt = now();
    for (const { id, attendance } of this.awake.values())
      if (attendance.guests.size > 0) store.markUsed(id, now());
    for (const id of store.roomsUnusedSince(now() - limits.unusedDays * 24 * HOUR_MS))
      this.remove(id);
  }

  /** One room's fault must not reach the others. It is paused, so that it does not fail again as its guests return. */
  private fail(id: number, error: unknown): void {
    const { store, log } = this.surroundings;
    const state = this.awake.get(id)?.state;
    log(error);
    this.putToSleep(id, RESTARTING, 'The room met a fault');
    try {
      if (state && isFighting(state)) store.saveState(id, withPace(state, { paused: true }), false);
    } catch (cause) {
      log(cause);
    }
  }

  private putToSleep(id: number, code: number, reason: string): void {
    this.awake.get(id)?.close(code, reason);
    this.awake.delete(id);
  }
}

function goesOnAlone(state: RoomState): boolean {
  const { cycle, battle } = state;
  return (
    cycle !== undefined ||
    (isFighting(state) && (!battle!.paused || battle!.lastTick !== undefined))
  );
}
