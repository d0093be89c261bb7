import { mayAttempt, type Command } from '../../src/engine/siege/model/command';
import { errandProblem } from '../../src/engine/siege/net/live/errands';
import { realClock } from '../../src/engine/siege/net/live/real/real-clock';
import {
  nextSiege,
  withClockSet,
  withEvent,
  withNote,
  withoutNote,
} from '../../src/engine/siege/net/live/real/real-log';
import { refuseRepeat } from '../../src/engine/siege/net/live/repeats';
import { RefusedRequest, type Request } from '../../src/engine/siege/net/live/requests';
import { isCommanding, isLeader } from '../../src/engine/siege/net/live/roles';
import { markerOf } from '../../src/engine/siege/net/protocol/feed-state';
import type { ClientPacket } from '../../src/engine/siege/net/protocol/packets';
import type { Guest } from '../room/attendance';
import type { RealRoom } from './real-room';
import type { Rooms } from '../rooms';

/** Throws a RefusedRequest if the guest may not ask it. */
export function takeRealRequest(
  rooms: Rooms,
  room: RealRoom,
  guest: Guest,
  request: Request,
): void {
  const { rules, state, siege } = room;
  const { role } = guest.seat;
  const now = room.context.now();
  if (!isLeader(role.rank))
    throw new RefusedRequest('Only the host, the commander and the assistant master do that');
  refuseRepeat(request, state, role);
  switch (request.type) {
    case 'start':
    case 'end': {
      const event = request.type === 'start' ? 'began' : 'ended';
      return room.change(withNote(rules, siege, { event }, now));
    }
    case 'note':
      return room.change(withNote(rules, siege, request.note, now));
    case 'call-phase': {
      const { nextPhase } = room;
      // It has begun meanwhile, as after a double click.
      if (nextPhase?.part !== request.part || nextPhase.index !== request.index) return;
      const { name, part, when } = nextPhase;
      return room.change(withNote(rules, siege, { event: 'phase-called', name, part, when }, now));
    }
    case 'take-back':
      return room.change(withoutNote(siege, request.serial));
    case 'set-clock':
      return room.change(withClockSet(siege, request.second, now));
    case 'errand': {
      const part = room.isDefending ? 'defending' : 'attacking';
      const problem = errandProblem(rules, siege.alliance, part, request.command);
      const refusal = problem ?? order(room, guest, request.command);
      if (refusal) throw new RefusedRequest(refusal);
      return;
    }
    case 'again':
      if (realClock(siege, now).phase !== 'over')
        throw new RefusedRequest('The battle is not over');
      return room.change(nextSiege(siege));
    case 'close':
      if (role.rank !== 'host') throw new RefusedRequest('Only the host does that');
      return rooms.remove(room.id);
    default:
      throw new RefusedRequest('A room for a real siege simulates nothing, and cannot do that');
  }
}

/** An order on Bastide's map goes to the members' phones, and never into the game. */
export function takeRealPacket(room: RealRoom, guest: Guest, packet: ClientPacket): void {
  const marker = packet.code === 'B2:1D' && markerOf(room.tap.feedContext, packet);
  if (!marker) return;
  const { group, order: action, x, y } = marker;
  order(room, guest, { action, group, x, y });
}

/** Gives the reason if it is not taken. */
function order(room: RealRoom, { seat }: Guest, command: Command): string | undefined {
  const at = room.context.now();
  if (!isCommanding(seat.role.rank) || room.clock().phase !== 'running')
    return 'Only a commander gives orders, during the battle';
  if (!mayAttempt(room.rules.data, seat.lastAttemptMs, at))
    return 'That order came too soon after the last. Give it again';
  seat.lastAttemptMs = at;
  room.change(withEvent(room.siege, { event: 'order', command }, { at, byGame: false }));
  return undefined;
}
