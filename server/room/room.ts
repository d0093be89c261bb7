import { writeMessage, type MessageOf } from '../../src/engine/siege/net/live/messages';
import { cycleNotice, viewAtRest, welcomeFor } from '../../src/engine/siege/net/live/notices';
import type { RoomRules } from '../../src/engine/siege/net/live/room-rules';
import {
  isFighting,
  isInterrupted,
  lineupOf,
  situationAtRest,
  type Role,
  type RoomState,
} from '../../src/engine/siege/net/live/room-state';
import { packetsFor, type Listener, type News } from '../../src/engine/siege/net/protocol/audience';
import { fromServer } from '../../src/engine/siege/net/protocol/codec';
import type { Situation, Snapshot } from '../../src/engine/siege/net/protocol/situation';
import type { Command } from '../../src/engine/siege/model/command';
import { Side } from '../../src/engine/siege/sides';
import { secondOf, TICKS_PER_SECOND } from '../../src/engine/siege/time';
import type { WorkerStep } from '../battle-worker';
import { newSeed } from '../links';
import type { ServerContext } from '../context';
import { Attendance, type Guest, type Seat } from './attendance';
import { Errands } from './errands';
import { RoomFight } from './fight';
import { historyMessage } from './history';
import { PhaseCalls } from './phase-calls';
import { RoomStorage } from './room-storage';

/** Keeps a room's state, its store, its battle and its guests in step. What a guest may ask is in requests.ts. */
export class Room {
  readonly attendance: Attendance;
  readonly storage: RoomStorage;
  readonly errands = new Errands(this);
  readonly phases = new PhaseCalls(this);
  fight?: RoomFight;
  /** What those on the map have been told. */
  situation: Situation;
  /** When each of the battle's alliances last worked a gate. */
  readonly lastLeverMs: number[] = [];
  private snapshot?: Snapshot;
  private readonly welcomes = new Map<string, string>();
  private toldCycle = '';

  constructor(
    readonly context: ServerContext,
    readonly id: number,
    readonly rules: RoomRules,
    public state: RoomState,
    private tick: number,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.attendance = new Attendance(context, id);
    this.storage = new RoomStorage(context, id, this.attendance);
    this.situation = situationAtRest(rules, state);
    if (isFighting(state)) this.openFight();
  }

  /** During a battle, whoever defends now. */
  get owner(): number {
    return this.ownerIn(this.situation);
  }

  listenerOf({ role, onMap }: Seat): Listener {
    if (role.rank === 'host') return { alliance: -1, rank: 'member', onMap };
    return {
      alliance: lineupOf(this.rules, this.state).indexOf(role.alliance),
      rank: role.rank,
      onMap,
    };
  }

  /** Stores the state, and only then acts on it and tells the guests. Throws DiskFull. */
  change(next: RoomState): void {
    const isNewRound = next.round !== this.state.round;
    const state = isNewRound ? { ...next, seed: newSeed() } : next;
    // A host must be able to stop a battle in which nobody can give orders.
    const isPause = isFighting(this.state) && state.battle?.paused !== this.state.battle!.paused;
    if (isPause) this.storage.saveWhenPossible({ state });
    else this.storage.saveState(state, isNewRound);
    this.adopt(state);
  }

  private adopt(state: RoomState): void {
    const before = this.state;
    const lineupBefore = lineupOf(this.rules, before).join();
    const isNewRound = state.round !== before.round;
    this.state = state;
    if (isNewRound) this.tick = 0;

    if (!isFighting(state)) this.closeFight();
    else if (this.fight) this.fight.setPace(state.battle!);
    else this.openFight();
    this.fight?.showAtOnce();

    const isNewSetup =
      isNewRound ||
      !state.battle !== !before.battle ||
      lineupOf(this.rules, state).join() !== lineupBefore;
    if (isNewSetup) {
      this.welcomes.clear();
      this.situation = situationAtRest(this.rules, state);
      for (const guest of this.attendance.guests) this.greet(guest);
      return;
    }
    if (!this.fight) this.announce({ now: situationAtRest(this.rules, state) });
    const isSelectionNew = state.cycle?.selected !== before.cycle?.selected;
    if (!state.battle && (state.castle !== before.castle || isSelectionNew))
      this.attendance.tellHosts(writeMessage(viewAtRest(this.rules, state)));
    if (state.battle === before.battle) return;
    this.attendance.tellAll(writeMessage(this.clock()));
    this.attendance.tellAll(state.battle?.ending ?? '');
  }

  /** All that a guest needs to catch up. */
  greet(guest: Guest): void {
    const { client, seat } = guest;
    const { battle, cycle } = this.state;
    client.greet(this.welcome(seat.role));
    client.tell(this.clock());
    if (cycle) client.tell(cycleNotice(this.rules, cycle, this.state.owner));
    this.phases.greet(guest);
    this.place(guest);
    if (seat.role.rank === 'host') {
      client.tell(this.attendance.presence());
      if (!battle) client.tell(viewAtRest(this.rules, this.state));
      this.fight?.showAtOnce();
      if (this.fight) client.greet(historyMessage(this.fight.history, true));
    }
    if (battle?.ending) client.send(battle.ending);
    this.storage.greet(client);
  }

  /** Tells a guest whether it is on the map, and if so how things stand there. */
  place({ client, seat }: Guest): void {
    client.tell({ type: 'seat', onMap: seat.onMap });
    if (this.fight && !this.fight.latest) return;
    const now = this.fight?.situation() ?? this.situation;
    // While the battle runs, the next snapshot is never more than moments away.
    const snapshot = this.state.battle?.paused ? this.snapshot : undefined;
    client.send(fromServer.encode(packetsFor(this.listenerOf(seat), { now, snapshot })));
  }

  announce(news: Omit<News, 'before'>, isArrival = false): void {
    const whole = { ...news, before: isArrival ? undefined : this.situation };
    this.situation = news.now;
    this.attendance.sendEach((seat) => fromServer.encode(packetsFor(this.listenerOf(seat), whole)));
  }

  /** Stamps and stores an order that has been authorised, and hands it to the battle. */
  give(alliance: number, command: Command): void {
    const input = { tick: this.fight!.readClock(), alliance, command };
    this.storage.addOrder(input);
    this.fight!.give(input);
  }

  clock(): MessageOf<'clock'> {
    const { battle } = this.state;
    const second = (this.fight?.readClock() ?? this.tick) / TICKS_PER_SECOND;
    const clock = { type: 'clock', second, speed: battle?.speed ?? 1 } as const;
    if (isInterrupted(this.state)) return { ...clock, phase: 'interrupted' };
    if (!this.fight) return { ...clock, phase: battle ? 'over' : 'waiting' };
    if (!this.fight.latest) return { ...clock, phase: 'loading' };
    return { ...clock, phase: battle!.paused ? 'paused' : 'running' };
  }

  /** On the room's timer. */
  tellChanges(): void {
    const { cycle, owner } = this.state;
    const text = cycle ? writeMessage(cycleNotice(this.rules, cycle, owner)) : '';
    if (text !== this.toldCycle) this.attendance.tellAll(text);
    this.toldCycle = text;
    this.errands.tellChanges();
    this.phases.tellChanges();
  }

  close(code: number, reason: string): void {
    this.closeFight();
    this.attendance.close(code, reason);
  }

  private openFight(): void {
    const { rules, state, context } = this;
    const { history, ...stored } = context.store.battles.read(this.id);
    const { castle, lastTick, calls } = state.battle!;
    const setup = {
      ...stored,
      welcome: welcomeFor(rules, state, { rank: 'host' }),
      castle,
      lastTick,
      calls,
    };
    this.tick = Math.max(this.tick, setup.inputs.at(-1)?.tick ?? 0);
    const workerData = { data: rules.data, setup, tick: this.tick };
    this.fight = new RoomFight(context, workerData, history, state.battle!, {
      isWatched: () => this.attendance.hosts.size > 0,
      onStep: (step, isFirst) => this.takeStep(step, isFirst),
      onFailure: this.onFailure,
    });
  }

  private closeFight(): void {
    this.fight?.stop();
    this.fight = undefined;
    this.snapshot = undefined;
  }

  private takeStep(step: WorkerStep, isFirst: boolean): void {
    const { tick, orders, snapshot, history, checkpoint, report } = step;
    const ending = report && writeMessage({ type: 'ended', report });
    const battle = { ...this.state.battle!, lastTick: tick, ending };
    const owner = this.ownerIn(step.situation);
    const ended = ending
      ? { state: { ...this.state, owner, castle: step.castle, battle } }
      : undefined;
    // Stored first, so that a resumed battle takes back no event that a player has seen.
    if (history.events || checkpoint || secondOf(tick) !== secondOf(this.tick))
      this.storage.saveWhenPossible({ tick, checkpoint, ...ended });
    this.tick = tick;
    this.snapshot = snapshot ?? this.snapshot;
    if (isFirst) this.attendance.tellAll(writeMessage(this.clock()));
    this.announce({ now: this.fight!.situation()!, orders, snapshot }, isFirst);
    if (history.events || history.strengths)
      this.attendance.tellHosts(historyMessage(history, false));
    this.attendance.tellHosts(step.view ?? '');
    if (ended) this.adopt(ended.state);
  }

  private ownerIn({ alliances }: Situation): number {
    const defender = alliances.findIndex(({ side }) => side === Side.Defence);
    return lineupOf(this.rules, this.state)[defender]!;
  }

  private welcome(role: Role): string {
    const key = `${role.alliance} ${role.rank}`;
    if (!this.welcomes.has(key))
      this.welcomes.set(key, writeMessage(welcomeFor(this.rules, this.state, role)));
    return this.welcomes.get(key)!;
  }
}
