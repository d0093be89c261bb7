import { CYCLE_STATES } from '../../src/engine/data/cycle-rules';
import { nextBeginning } from '../../src/engine/siege/net/live/cycle';
import { isCastleKeeper } from '../../src/engine/siege/net/live/guild-requests';
import { listedStructure } from '../../src/engine/siege/net/live/senior';
import { isInCommand } from '../../src/engine/siege/net/protocol/audience';
import { fromServer } from '../../src/engine/siege/net/protocol/codec';
import { markerOf } from '../../src/engine/siege/net/protocol/feed-state';
import {
  Result,
  ownerStatus,
  type ClientPacket,
  type OrderPacket,
  type ServerPacket,
  type WireDate,
} from '../../src/engine/siege/net/protocol/packets';
import { Side } from '../../src/engine/siege/sides';
import { mayAttempt } from '../../src/engine/siege/model/command';
import type { Guest } from './attendance';
import type { Room } from './room';

/** Answers one of the game's packets as the game would. */
export function takePacket(room: Room, guest: Guest, packet: ClientPacket): void {
  const answer = (reply: ServerPacket): void => guest.client.send(fromServer.encode([reply]));
  switch (packet.code) {
    case 'B2:1D':
      return takeOrder(room, guest, packet);
    case 'B2:12':
      return answer({ ...packet, result: workGate(room, guest, packet) });
    case 'B2:00':
      return answer(castleStatus(room));
    case 'B3:01':
    case 'B3:02':
      if (guest.hasSeniorOpen)
        answer(list(room, guest, packet.code === 'B3:01' ? 'gate' : 'statue'));
  }
}

function takeOrder(room: Room, { seat }: Guest, packet: OrderPacket): void {
  const { rules, situation, context } = room;
  const listener = room.listenerOf(seat);
  const marker = markerOf({ ...rules.data.siege, alliance: listener.alliance }, packet);
  const now = context.now();
  if (!marker || !mayAttempt(rules.data, seat.lastAttemptMs, now)) return;
  // Counted before it is authorised: the limit is there to stop floods, from anyone.
  seat.lastAttemptMs = now;
  const { group, order: action, x, y } = marker;
  if (!isInCommand(listener, situation)) return;
  room.give(listener.alliance, { action, group, x, y });
  room.announce({ now: situation, orders: [marker] });
}

function workGate(
  room: Room,
  { seat }: Guest,
  { open, gateId }: { open: boolean; gateId: number },
): number {
  const { rules, situation, fight, lastLeverMs } = room;
  const { alliance, onMap } = room.listenerOf(seat);
  if (!onMap || situation.alliances[alliance]?.side !== Side.Defence) return Result.NotAuthorised;
  const gate = fight?.latest?.castle.find(({ kind, id }) => kind === 'gate' && id === gateId);
  const now = room.context.now();
  // Any defender may pull a lever, and each pull is stored, so the whole side shares one limit.
  const isTooSoon = !mayAttempt(rules.data, lastLeverMs[alliance] ?? -Infinity, now);
  if (!gate || gate.destroyed || isTooSoon) return Result.Failed;
  lastLeverMs[alliance] = now;
  room.give(alliance, { action: open ? 'open' : 'close', gate: gateId });
  return Result.Success;
}

function list(room: Room, { seat }: Guest, kind: 'gate' | 'statue'): ServerPacket {
  const castle = isCastleKeeper(seat.role, room.owner)
    ? (room.fight?.latest ?? room.state).castle
    : [];
  const structures = castle
    .filter((holding) => holding.kind === kind)
    .map((holding) => listedStructure(room.rules.data, holding));
  return { code: 'B3', result: Result.Success, structures };
}

/** A room without a weekly cycle has no status to tell, and answers as the game does on a failure. */
function castleStatus({ state: { cycle }, rules, owner, context }: Room): ServerPacket {
  const guild = rules.scenario.alliances[owner]!.name;
  if (!cycle) return ownerStatus(Result.Failed, guild);
  return {
    ...ownerStatus(Result.Success, guild),
    state: CYCLE_STATES.indexOf(cycle.state),
    stateStart: wireDate(cycle.since),
    stateEnd: wireDate(cycle.until),
    battleStart: wireDate(nextBeginning(rules.data, 'start', cycle.since - 1)),
    secondsLeft: Math.max(Math.floor((cycle.until - cycle.skippedMs - context.now()) / 1000), 0),
  };
}

function wireDate(time: number): WireDate {
  const date = new Date(time);
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: date.getUTCHours(),
    minute: date.getUTCMinutes(),
  };
}
