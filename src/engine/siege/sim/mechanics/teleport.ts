import { clamp } from '../../../numbers';
import { crossesSolid } from '../../map/lines';
import {
  DIRECTION_X,
  DIRECTION_Y,
  directionTowards,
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
import { TICKS_PER_SECOND } from '../../time';
import { Activity, GROUP_COUNT, NONE, tickOf } from '../state';
import { record, type Battle } from '../battle';
import { moveTo } from '../placing';
import { randomAround, randomBelow } from '../random';
import { costAt, moveAt, type Route } from '../routes';
import type { BattleGroup } from '../group';
import { isPlainRoom } from '../walking';
import type { TeleportView } from '../../model/view';

const TELEPORTS_KEPT = 128;

export const TELEPORT_COLUMNS = {
  teleportTick: [Int32Array, 'players'],
  ferryTick: [Int32Array, 'players'],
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

const AIM_TRIES = 5;
const AIM_SCATTER = 4;

/** Says whether the teleporter spent the turn on an attempt, which a closed gate may have blocked. */
export function teleportSelf(
  battle: Battle,
  player: number,
  group: BattleGroup,
  route: Route,
): boolean {
  const { state, arena } = battle;
  if (tickOf(state) < state.teleportTick[player]!) return false;
  const direction = moveAt(route, state.tile[player]!) & 7;
  if (!attempt(battle, player, group, route, direction, 'teleport')) return false;
  state.teleportTick[player] =
    tickOf(state) + arena.data.model.teleportCooldownSeconds * TICKS_PER_SECOND;
  return true;
}

/** A teleporter who is ahead pulls up a member of the party who is stuck behind. */
export function ferryAlly(
  battle: Battle,
  player: number,
  group: BattleGroup,
  route: Route,
): boolean {
  const { state } = battle;
  if (tickOf(state) < state.ferryTick[player]!) return false;
  const { partySize, allyTeleportSight, allyTeleportCooldownSeconds } = battle.arena.data.model;
  const place = player - group.first;
  const allyPlace = place - (place % partySize) + randomBelow(state, partySize);
  const ally = group.first + allyPlace;
  if (allyPlace >= group.size || state.health[ally] === 0) return false;

  const here = state.tile[player]!;
  const there = state.tile[ally]!;
  const isStuck =
    state.activity[ally] === Activity.HeldUp || state.activity[ally] === Activity.Striking;
  const isFarBehind = costAt(route, there) - costAt(route, here) > 4 * distanceBetween(here, there);
  if (!isStuck || !isFarBehind || distanceBetween(here, there) > allyTeleportSight) return false;
  if (!attempt(battle, ally, group, route, directionTowards(there, here), 'ally')) return false;
  state.ferryTick[player] = tickOf(state) + allyTeleportCooldownSeconds * TICKS_PER_SECOND;
  return true;
}

function attempt(
  battle: Battle,
  mover: number,
  group: BattleGroup,
  route: Route,
  direction: number,
  skill: TeleportSkill,
): boolean {
  const { state } = battle;
  const from = state.tile[mover]!;
  const to = aim(battle, from, group, route, direction, teleportRange(battle.arena.data, skill));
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

/** A tile in about that direction, with room, and nearer the goal. Players do not check for gates first. */
function aim(
  battle: Battle,
  from: Tile,
  group: BattleGroup,
  route: Route,
  direction: number,
  range: number,
): Tile {
  const { state } = battle;
  const limit = (offset: number): number => clamp(offset, -range, range);
  for (let tries = 0; tries < AIM_TRIES; tries++) {
    const length = range - randomBelow(state, range);
    const scatter = tries % 2 === 0 ? 0 : AIM_SCATTER;
    const x = xOf(from) + limit(DIRECTION_X[direction]! * length + randomAround(state, scatter));
    const y = yOf(from) + limit(DIRECTION_Y[direction]! * length + randomAround(state, scatter));
    if (!isOnMap(x, y)) continue;
    const to = tileAt(x, y);
    const isNearer = costAt(route, to) < costAt(route, from) && distanceBetween(from, to) > 1;
    if (
      isNearer &&
      isLandingGround(battle.arena.field, to) &&
      isPlainRoom(battle, to, group.alliance)
    )
      return to;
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
