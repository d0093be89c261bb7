import { jumpRouteOf, type Destination } from '../destinations';
import { PASSED, nap } from '../pace';
import { JUMP, costAt, moveAt, type Route } from '../routes';
import { ticksOf, TICKS_PER_SECOND } from '../../time';
import { clamp } from '../../../numbers';
import { crossesSolid } from '../../map/lines';
import {
  DIRECTION_X,
  DIRECTION_Y,
  distanceBetween,
  isOnMap,
  pointOf,
  tileAt,
  xOf,
  yOf,
  type Tile,
} from '../../map/tiles';
import { NO_ZONE } from '../../map/zones';
import { blockingGate, isLandingGround, teleportRange, type TeleportSkill } from '../../teleport';
import { Activity, GROUP_COUNT, NONE, tickOf } from '../state';
import { record, type Battle } from '../battle';
import { moveTo, isPlainRoom } from '../placing';
import { randomAround } from '../random';
import type { BattleGroup } from '../group';
import type { TeleportView } from '../../model/view';

const TELEPORTS_KEPT = 128;

export const TELEPORT_COLUMNS = {
  teleportTick: [Int32Array, 'players'],
  /** Set while a player counts on a wizard of the party to be lifted over walls. */
  escorted: [Uint8Array, 'players'],
  hasJumped: [Uint8Array, GROUP_COUNT],
  /** The latest teleports, as a ring. */
  teleportCount: [Int32Array, 1],
  lineTick: [Int32Array, TELEPORTS_KEPT],
  lineFrom: [Uint16Array, TELEPORTS_KEPT],
  lineTo: [Uint16Array, TELEPORTS_KEPT],
  lineGate: [Uint16Array, TELEPORTS_KEPT],
  lineAlliance: [Uint8Array, TELEPORTS_KEPT],
  lineIsAlly: [Uint8Array, TELEPORTS_KEPT],
} as const;

const AIM_SCATTER = 3;

/** A teleporter's deed. An attempt that a closed gate blocks takes as long. */
export function teleportSelf(
  battle: Battle,
  player: number,
  group: BattleGroup,
  route: Route,
): number {
  const { state, arena } = battle;
  if (
    tickOf(state) < state.teleportTick[player]! ||
    !attempt(battle, player, group, route, 'teleport')
  )
    return PASSED;
  return cast(battle, player, arena.data.model.teleportCooldownSeconds);
}

/** A teleporter lifts the party over a wall first, and waits at its foot for those who are still coming. */
export function ferryParty(
  battle: Battle,
  player: number,
  group: BattleGroup,
  destination: Destination,
): number {
  const { state, arena, partyFirst, partyEnd } = battle;
  const { allyTeleportSight, allyTeleportCooldownSeconds } = arena.data.model;
  const here = state.tile[player]!;
  let isAwaited = false;
  for (let mate = partyFirst[player]!; mate < partyEnd[player]!; mate++) {
    if (!state.escorted[mate] || state.health[mate] === 0) continue;
    const there = state.tile[mate]!;
    const route = jumpRouteOf(battle, destination);
    if (
      state.activity[mate] !== Activity.AwaitingLift ||
      distanceBetween(here, there) > allyTeleportSight
    ) {
      isAwaited ||=
        moveAt(route, here) >= JUMP &&
        arena.zones[there] === arena.zones[here] &&
        state.activity[mate] === Activity.Walking;
    } else if (tickOf(state) < state.teleportTick[player]!) {
      isAwaited = true;
    } else if (attempt(battle, mate, group, route, 'ally')) {
      state.activity[mate] = Activity.Resting;
      return cast(battle, player, allyTeleportCooldownSeconds);
    }
  }
  return isAwaited ? nap(state, player, Activity.Resting) : PASSED;
}

/** Whether a teleporter of the party is with the player, or on the way. */
export function hasEscort(battle: Battle, player: number, destination: Destination): boolean {
  const { state, arena, partyFirst, partyEnd, fighters } = battle;
  const here = state.tile[player]!;
  for (let mate = partyFirst[player]!; mate < partyEnd[player]!; mate++) {
    if (
      !fighters[mate]!.teleports ||
      state.health[mate] === 0 ||
      state.errand[mate] !== state.errand[player]
    )
      continue;
    const there = state.tile[mate]!;
    const isBehind = costAt(destination.walk, there) >= costAt(destination.walk, here);
    const isNear =
      arena.zones[there] === arena.zones[here] ||
      distanceBetween(here, there) <= arena.data.model.allyTeleportSight;
    if (isBehind || isNear) return true;
  }
  return false;
}

function cast({ state, arena }: Battle, player: number, pauseSeconds: number): number {
  const ticks = ticksOf(arena.data.combat.teleportMs);
  state.teleportTick[player] = tickOf(state) + Math.max(ticks, pauseSeconds * TICKS_PER_SECOND);
  state.activity[player] = Activity.Teleporting;
  return ticks;
}

function attempt(
  battle: Battle,
  mover: number,
  group: BattleGroup,
  route: Route,
  skill: TeleportSkill,
): boolean {
  const { state } = battle;
  const from = state.tile[mover]!;
  const to = aim(battle, from, group, route, teleportRange(battle.arena.data, skill));
  if (to === NONE) return false;

  const gate = blockingGate(battle.closedGates, from, to);
  const line = state.teleportCount[0]!++ % TELEPORTS_KEPT;
  state.lineTick[line] = tickOf(state);
  state.lineFrom[line] = from;
  state.lineTo[line] = to;
  state.lineGate[line] = gate?.id ?? 0;
  state.lineAlliance[line] = group.alliance;
  state.lineIsAlly[line] = Number(skill === 'ally');
  if (gate) return true;

  moveTo(battle, mover, to);
  if (group.attacking && state.hasJumped[group.index] === 0) noteWallJump(battle, group, from, to);
  return true;
}

/** A tile along the route, with room, and well nearer the goal. Players do not check for gates first. */
function aim(battle: Battle, from: Tile, group: BattleGroup, route: Route, range: number): Tile {
  const { state, arena } = battle;
  const direction = moveAt(route, from) & 7;
  const leastGain = moveAt(route, from) >= JUMP ? arena.data.tactics.teleportDetour : range;
  const limit = (offset: number): number => clamp(offset, -range, range);
  for (const scatter of [0, AIM_SCATTER]) {
    for (let length = range; length > 1; length--) {
      const x = xOf(from) + limit(DIRECTION_X[direction]! * length + randomAround(state, scatter));
      const y = yOf(from) + limit(DIRECTION_Y[direction]! * length + randomAround(state, scatter));
      if (!isOnMap(x, y)) continue;
      const to = tileAt(x, y);
      const isNearer = costAt(route, from) - costAt(route, to) >= leastGain;
      if (isNearer && isLandingGround(arena.field, to) && isPlainRoom(battle, to, group.alliance))
        return to;
    }
  }
  return NONE;
}

function noteWallJump(
  battle: Battle,
  { index, alliance, number }: BattleGroup,
  from: Tile,
  to: Tile,
): void {
  const { zones } = battle.arena;
  const { state } = battle;
  const changesYard = zones[from] !== zones[to] && zones[from] !== NO_ZONE && zones[to] !== NO_ZONE;
  if (!changesYard || !crossesSolid(battle.sight.solid, from, to)) return;
  state.hasJumped[index] = 1;
  record(battle, { kind: 'wall-jumped', alliance, group: number, ...pointOf(to) });
}

export function teleportsView({ state }: Battle, tick: number): TeleportView[] {
  const lines: TeleportView[] = [];
  for (let line = 0; line < Math.min(state.teleportCount[0]!, TELEPORTS_KEPT); line++) {
    if (state.lineTick[line]! < tick) continue;
    lines.push({
      second: state.lineTick[line]! / TICKS_PER_SECOND,
      alliance: state.lineAlliance[line]!,
      skill: state.lineIsAlly[line] ? 'ally' : 'teleport',
      from: pointOf(state.lineFrom[line]!),
      to: pointOf(state.lineTo[line]!),
      blockedBy: state.lineGate[line] || undefined,
    });
  }
  return lines;
}
