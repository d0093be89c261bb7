import { isSame } from '../../src/engine/same';
import { writeMessage, type MessageOf } from '../../src/engine/siege/net/live/messages';
import { realClock } from '../../src/engine/siege/net/live/real/real-clock';
import type { RealSiege } from '../../src/engine/siege/net/live/real/real-event';
import { realNotices, type RealNotices } from '../../src/engine/siege/net/live/real/real-notices';
import { realWelcome } from '../../src/engine/siege/net/live/real/real-welcome';
import type { RoomRules } from '../../src/engine/siege/net/live/room-rules';
import type { RoomState } from '../../src/engine/siege/net/live/room-state';
import type { ServerContext } from '../context';
import { Attendance, type Guest } from '../room/attendance';
import { RoomStorage } from '../room/room-storage';
import { TapInlet } from './tap-inlet';

/** A room for the night itself. It simulates nothing: leaders and a tap say what happens, and the script answers. */
export class RealRoom {
  readonly attendance: Attendance;
  readonly storage: RoomStorage;
  readonly tap: TapInlet;
  private told: RealNotices;

  constructor(
    readonly context: ServerContext,
    readonly id: number,
    readonly rules: RoomRules,
    public state: RoomState,
  ) {
    this.attendance = new Attendance(context, id);
    this.storage = new RoomStorage(context, id, this.attendance);
    this.told = realNotices(rules, this.siege, context.now());
    this.tap = new TapInlet(this);
  }

  get siege(): RealSiege {
    return this.state.real!;
  }

  get isDefending(): boolean {
    return this.told.real.isDefending;
  }

  get nextPhase(): MessageOf<'phase'>['next'] {
    return this.told.phase.next;
  }

  clock(): MessageOf<'clock'> {
    return realClock(this.siege, this.context.now());
  }

  /** What a person asks for is stored first, or refused with DiskFull. What the game says is not refused. */
  change(real: RealSiege, byGame = false): void {
    if (real === this.siege) return;
    const now = this.context.now();
    const [before, after] = [realClock(this.siege, now), realClock(real, now)];
    // Time never runs backwards in a viewer's recording, so a clock that is put back begins another.
    const isNewRound = after.second < before.second;
    const state = { ...this.state, real, round: this.state.round + Number(isNewRound) };
    if (byGame) this.storage.saveWhenPossible({ state });
    else this.storage.saveState(state, false);
    this.state = state;
    if (isNewRound) {
      this.told = realNotices(this.rules, real, now);
      for (const guest of this.attendance.guests) this.greet(guest);
      return;
    }
    if (!isSame(before, after)) this.attendance.tellAll(writeMessage(after));
    this.tellNews();
  }

  greet({ client, seat }: Guest): void {
    const { real, phase, errands, events } = this.told;
    client.greet(writeMessage(realWelcome(this.rules, this.state, seat.role.rank)));
    client.tell(this.clock());
    client.greet(writeMessage({ type: 'history', whole: true, events, strengths: [] }));
    for (const message of [real, phase, errands, this.tap.notice()])
      client.greet(writeMessage(message));
    if (seat.role.rank === 'host') client.tell(this.attendance.presence());
    client.tell({ type: 'seat', onMap: true });
    client.send(this.tap.standingFor(seat.role.rank));
    this.storage.greet(client);
  }

  /** On the room's timer. */
  tellChanges(): void {
    this.tap.follow();
    if (this.clock().second >= this.told.holdUntil) this.tellNews();
  }

  close(code: number, reason: string): void {
    this.tap.close(code, reason);
    this.attendance.close(code, reason);
  }

  private tellNews(): void {
    const before = this.told;
    const after = (this.told = realNotices(this.rules, this.siege, this.context.now()));
    const whole = !isSame(before.events, after.events.slice(0, before.events.length));
    const events = after.events.slice(whole ? 0 : before.events.length);
    if (whole || events.length > 0)
      this.attendance.tellAll(writeMessage({ type: 'history', whole, events, strengths: [] }));
    for (const type of ['real', 'phase', 'errands'] as const)
      if (!isSame(before[type], after[type])) this.attendance.tellAll(writeMessage(after[type]));
  }
}
