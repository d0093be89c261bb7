import {
  handInMarks,
  isCastleKeeper,
  orderWork,
  register,
} from '../../src/engine/siege/net/live/guild-requests';
import { offersNotice } from '../../src/engine/siege/net/live/notices';
import {
  withBattleBegun,
  withNextBattle,
  withPace,
  withStateSkipped,
} from '../../src/engine/siege/net/live/progress';
import { refuseRepeat } from '../../src/engine/siege/net/live/repeats';
import { RefusedRequest, type Request } from '../../src/engine/siege/net/live/requests';
import { isBattleDue, isFighting } from '../../src/engine/siege/net/live/room-state';
import type { Guest } from './attendance';
import type { Room } from './room';
import type { Rooms } from '../rooms';

/** Throws a RefusedRequest if the guest may not ask it. */
export function takeRequest(rooms: Rooms, room: Room, guest: Guest, request: Request): void {
  const { rules, state } = room;
  const { role } = guest.seat;
  refuseRepeat(request, state, role);
  switch (request.type) {
    case 'map':
      return moveSeat(room, guest, request.onMap);
    case 'errand':
      return room.errands.take(guest, request.command);
    case 'senior':
      guest.hasSeniorOpen = request.open;
      return tellOffers(room, guest);
    case 'work':
      if (!guest.hasSeniorOpen) throw new RefusedRequest("The Senior's window is not open");
      room.change(orderWork(rules, state, role, request));
      for (const other of room.attendance.guests) tellOffers(room, other);
      return;
    case 'register':
      return room.change(register(rules, state, role, request));
    case 'marks':
      return room.change(handInMarks(state, role, request));
    case 'call-phase':
      return room.phases.call(guest, request);
    case 'note':
    case 'take-back':
    case 'set-clock':
      throw new RefusedRequest('This room is a drill: its simulator says what happens');
    default:
      if (role.rank !== 'host') throw new RefusedRequest('Only the host does that');
      return takeHostRequest(rooms, room, request);
  }
}

function takeHostRequest(rooms: Rooms, room: Room, request: Request): void {
  const { rules, state, fight } = room;
  switch (request.type) {
    case 'start':
      if (state.battle) return room.change(withPace(state, { paused: false }));
      if (state.cycle)
        throw new RefusedRequest('The weekly cycle starts the battle. Skip ahead to it');
      rooms.refuseAtBattleLimit();
      return room.change(withBattleBegun(rules, state));
    case 'pause':
      return room.change(withPace(state, { paused: true }));
    case 'speed':
      return room.change(withPace(state, { speed: request.speed }));
    case 'end':
      return room.change(withPace(state, { lastTick: fight?.readClock() }));
    case 'skip':
      if (isFighting(state) || isBattleDue(rules, state))
        throw new RefusedRequest("The week's battle cannot be skipped. End it in the Room tab");
      return room.change(withStateSkipped(state, room.context.now()));
    case 'again':
    case 'next':
      return room.change(withNextBattle(state, request.type));
    case 'close':
      return rooms.remove(room.id);
    default:
      throw new RefusedRequest('This connection has joined already');
  }
}

function moveSeat(room: Room, { seat }: Guest, onMap: boolean): void {
  if (seat.onMap === onMap) return;
  room.context.store.saveOnMap(room.id, seat.id, onMap);
  seat.onMap = onMap;
  for (const guest of room.attendance.guests) if (guest.seat === seat) room.place(guest);
}

function tellOffers(room: Room, { client, seat, hasSeniorOpen }: Guest): void {
  if (hasSeniorOpen && isCastleKeeper(seat.role, room.owner))
    client.tell(offersNotice(room.rules, room.state, room.owner));
}
