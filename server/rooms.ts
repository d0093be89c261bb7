import { InputError } from '../src/engine/input-error';
import { FinalCloseCode } from '../src/engine/siege/net/live/messages';
import {
  withCycleFollowed,
  withCycleResumed,
  withPace,
} from '../src/engine/siege/net/live/progress';
import { openingSiege } from '../src/engine/siege/net/live/real/real-log';
import type { RoomRules } from '../src/engine/siege/net/live/room-rules';
import {
  isFighting,
  openingState,
  type Role,
  type RoomState,
} from '../src/engine/siege/net/live/room-state';
import { isSame } from '../src/engine/same';
import { MS_PER_TICK } from '../src/engine/siege/time';
import { hashOfToken, linksUnder, newToken } from './links';
import { RealRoom } from './real-room/real-room';
import { Room } from './room/room';
import { RulesLoader } from './rules-loader';
import { DiskFull, unlessDiskFull, UnreadableRoom } from './store/faults';
import { migrateState } from './store/stored-state';
import type { ServerContext } from './context';
import { RefusedRequest } from '../src/engine/siege/net/live/requests';

export type AnyRoom = Room | RealRoom;

const HOUR_MS = 3_600_000;
/** The WebSocket close code after which a client tries again. */
const RESTARTING = 1012;

/** All rooms of a server. A room is in memory only while it has guests or something to do. */
export class Rooms {
  private readonly awake = new Map<number, AnyRoom>();
  private readonly waking = new Map<number, Promise<AnyRoom>>();
  private readonly loader: RulesLoader;
  private timer?: NodeJS.Timeout;
  private sweptAt = 0;

  constructor(private readonly context: ServerContext) {
    this.loader = new RulesLoader(context);
  }

  /** Picks up where the last server stopped. */
  async start(): Promise<void> {
    const { store } = this.context;
    this.sweep();
    // Each room that is awake goes on while the next is read.
    this.timer = setInterval(() => this.beat(), MS_PER_TICK);
    const states = (this.attempt(() => store.roomIds()) ?? []).flatMap((id) => {
      const stored = this.attempt(() => store.state(id), id);
      const state = stored && migrateState(stored.state, 0);
      return state && goesOnAlone(state) ? [{ id, isFighting: Number(isFighting(state)) }] : [];
    });
    for (const { id } of states.toSorted((a, b) => b.isFighting - a.isFighting))
      await this.wake(id).catch((error: unknown) => this.report(error, id));
  }

  stop(): void {
    clearInterval(this.timer);
    for (const room of this.awake.values()) {
      room.close(RESTARTING, 'The server is stopping');
      this.attempt(() => room.storage.catchUp(), room.id);
    }
    this.awake.clear();
    this.loader.stop();
  }

  /** Takes the text of the request, and gives the host's link. */
  async create(request: string): Promise<string> {
    const { store, limits, now } = this.context;
    const { rules, kind } = await this.loader.run((jobs) => jobs.readNewRoom(request));
    if (store.roomIds().length >= limits.rooms)
      throw new RefusedRequest(
        `This server holds its limit of ${limits.rooms} rooms. A host can close one`,
      );
    const real = kind.real ? openingSiege(kind.alliance) : undefined;
    const state = { ...openingState(rules, kind.weekly, now()), real };
    const hostLink = newToken();
    const links = new Map<string, Role>([[hashOfToken(hostLink), { rank: 'host' }]]);
    for (const { link, ...role } of linksUnder(hostLink, rules, state))
      links.set(hashOfToken(link), role);
    this.open(store.addRoom(rules, state, links, now()), rules, state, 0);
    return hostLink;
  }

  async find(link: string): Promise<{ room: AnyRoom; role: Role } | undefined> {
    const found = this.context.store.link(hashOfToken(link));
    return found && { room: await this.wake(found.room), role: found.role };
  }

  refuseAtBattleLimit(): void {
    if (!this.hasRoomForBattle())
      throw new RefusedRequest(
        'This server is running as many battles as it allows. Try again later',
      );
  }

  remove(id: number): void {
    this.context.store.deleteRoom(id);
    this.putToSleep(id, FinalCloseCode.RoomClosed, 'The room has been closed');
  }

  /** One room's fault must not reach the others. It is paused, so that it does not fail again as its guests return. */
  fail(id: number, error: unknown): void {
    const state = this.awake.get(id)?.state;
    this.report(error, id);
    if (error instanceof UnreadableRoom)
      this.putToSleep(id, FinalCloseCode.UnreadableRoom, error.message);
    else this.putToSleep(id, RESTARTING, 'The room met a fault');
    if (!state || !isFighting(state)) return;
    const paused = withPace(state, { paused: true });
    this.attempt(() => this.context.store.update(id, { state: paused }), id);
  }

  private hasRoomForBattle(): boolean {
    const fighting = [...this.awake.values()].filter(({ state }) => isFighting(state));
    return fighting.length < this.context.limits.battles;
  }

  private async wake(id: number): Promise<AnyRoom> {
    if (!this.awake.has(id) && !this.waking.has(id))
      this.waking.set(
        id,
        this.load(id).finally(() => this.waking.delete(id)),
      );
    return this.awake.get(id) ?? this.waking.get(id)!;
  }

  /** With the room's own data: under any other its battle would not be the one that its guests have seen. */
  private async load(id: number): Promise<AnyRoom> {
    const { store, now } = this.context;
    const texts = store.texts(id);
    const rules = await this.loader
      .run((jobs) => jobs.readStoredRoom(texts))
      .catch((error: unknown) => {
        throw error instanceof InputError ? new UnreadableRoom(error, id) : error;
      });
    const stored = store.state(id);
    const before = migrateState(stored.state, rules.scenario.seed);
    if (isFighting(before)) this.refuseAtBattleLimit();
    const state = withCycleResumed(rules, before, now());
    const room = this.open(id, rules, state, stored.tick);
    if (!isSame(state, stored.state)) room.storage.saveWhenPossible({ state });
    return room;
  }

  private open(id: number, rules: RoomRules, state: RoomState, tick: number): AnyRoom {
    const room = state.real
      ? new RealRoom(this.context, id, rules, state)
      : new Room(this.context, id, rules, state, tick, (error) => this.fail(id, error));
    this.awake.set(id, room);
    return room;
  }

  private beat(): void {
    for (const room of this.awake.values()) {
      try {
        this.tend(room);
      } catch (error) {
        this.fail(room.id, error);
      }
    }
    if (this.context.now() - this.sweptAt >= HOUR_MS) this.sweep();
  }

  private tend(room: AnyRoom): void {
    const { attendance, storage } = room;
    storage.retry();
    if (room instanceof Room) this.moveOn(room);
    // News goes out on this timer, so that a flood of joins or marks is not multiplied by the crowd.
    room.tellChanges();
    attendance.tellPresence();
    attendance.forgetEmptySeats();
    if (isInUse(room)) storage.markUsed();
    else if (attendance.isEmpty && !goesOnAlone(room.state) && !storage.isBehind)
      this.putToSleep(room.id, RESTARTING, '');
  }

  private moveOn(room: Room): void {
    const { rules, state, fight } = room;
    const moment = { tick: fight?.readClock(), hasRoomForBattle: this.hasRoomForBattle() };
    const next = withCycleFollowed(rules, state, this.context.now(), moment);
    // On a full disk the weekly cycle stands still until there is space.
    if (next !== state) unlessDiskFull(() => room.change(next));
    room.fight?.pump();
  }

  private sweep(): void {
    const { store, limits, now } = this.context;
    this.sweptAt = now();
    const since = now() - limits.unusedDays * 24 * HOUR_MS;
    for (const id of this.attempt(() => store.roomsUnusedSince(since)) ?? [])
      if (!isInUse(this.awake.get(id))) this.attempt(() => this.remove(id), id);
  }

  /** For work that nobody waits for, whose fault can only be logged. */
  private attempt<Result>(work: () => Result, room?: number): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.report(error, room);
      return undefined;
    }
  }

  private report(error: unknown, room?: number): void {
    const { log } = this.context;
    if (error instanceof DiskFull) log(`A change to room ${room} is lost, since the disk is full`);
    else log(error instanceof UnreadableRoom ? error.logLine(room) : error);
  }

  private putToSleep(id: number, code: number, reason: string): void {
    this.awake.get(id)?.close(code, reason);
    this.awake.delete(id);
  }
}

function isInUse(room?: AnyRoom): boolean {
  return (
    Boolean(room?.attendance.guests.size) || (room instanceof RealRoom && room.tap.isConnected)
  );
}

function goesOnAlone(state: RoomState): boolean {
  const { cycle, battle } = state;
  return (
    cycle !== undefined ||
    (isFighting(state) && (!battle!.paused || battle!.lastTick !== undefined))
  );
}
