import { isSame } from '../../src/engine/same';
import { writeMessage, type MessageOf } from '../../src/engine/siege/net/live/messages';
import {
  NO_PHASE,
  phaseNotice,
  roomPhaseStarts,
  withCall,
} from '../../src/engine/siege/net/live/phase-notice';
import { RefusedRequest, type RequestOf } from '../../src/engine/siege/net/live/requests';
import { isLeader } from '../../src/engine/siege/net/live/roles';
import { lineupOf } from '../../src/engine/siege/net/live/room-state';
import { partFor } from '../../src/engine/siege/script-lines';
import { secondOf } from '../../src/engine/siege/time';
import type { Guest } from './attendance';
import type { Room } from './room';

/** Tells each alliance of a drill its own present phase, and lets its leaders call the next. */
export class PhaseCalls {
  /** By the room's alliances. */
  private readonly told: MessageOf<'phase'>[] = [];

  constructor(private readonly room: Room) {}

  /** Throws a RefusedRequest. A phase that has begun meanwhile, as after a double click, is left alone. */
  call({ seat: { role } }: Guest, { part, index }: RequestOf<'call-phase'>): void {
    const { room } = this;
    const { fight, state } = room;
    if (role.rank === 'host' || !isLeader(role.rank) || !fight?.latest)
      throw new RefusedRequest(
        'Only a commander or an assistant master calls a phase, during the battle',
      );
    const { next } = this.noticeFor(role.alliance);
    if (next?.part !== part || next.index !== index) return;
    const alliance = lineupOf(room.rules, state).indexOf(role.alliance);
    // Scripts run on whole seconds, and the simulator cannot have come to the next one.
    const call = { alliance, part, when: next.when, second: secondOf(fight.readClock()) + 1 };
    const battle = state.battle!;
    room.change({ ...state, battle: { ...battle, calls: [...(battle.calls ?? []), call] } });
    this.tellChanges();
  }

  greet({ client, seat: { role } }: Guest): void {
    this.tellChanges();
    const notice = this.told[role.alliance ?? -1] ?? NO_PHASE;
    if (notice !== NO_PHASE) client.greet(writeMessage(notice));
  }

  tellChanges(): void {
    const { rules, attendance } = this.room;
    for (const alliance of rules.scenario.alliances.keys()) {
      const [before, notice] = [this.told[alliance], this.noticeFor(alliance)];
      this.told[alliance] = notice;
      if (!before || isSame(notice, before)) continue;
      const text = writeMessage(notice);
      for (const { client, seat } of attendance.guests)
        if (seat.role.alliance === alliance) client.send(text);
    }
  }

  private noticeFor(index: number): MessageOf<'phase'> {
    const { rules, state, fight } = this.room;
    const alliance = rules.scenario.alliances[index]!;
    const place = lineupOf(rules, state).indexOf(index);
    if (!state.battle)
      return phaseNotice(alliance, roomPhaseStarts(alliance, partFor(place, 0)), 0);
    const known = fight?.latest?.phases[place];
    if (!known) return NO_PHASE;
    const calls = (state.battle.calls ?? []).filter((call) => call.alliance === place);
    const starts = calls.reduce((before, call) => withCall(alliance, before, call), known);
    return phaseNotice(
      alliance,
      starts,
      Math.max(secondOf(fight.latest!.tick), calls.at(-1)?.second ?? 0),
    );
  }
}
