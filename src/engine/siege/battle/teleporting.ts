import { clamp } from '../../numbers';
import { crossesSolid } from '../map/lines';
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
} from '../map/tiles';
import { NO_ZONE } from '../map/zones';
import { blockingGate, isLandingGround, teleportRange, type TeleportSkill } from '../teleport';
import { TICKS_PER_SECOND } from '../time';
import { NONE } from './arena';
import { record, type Battle } from './battle';
import { moveTo } from './placing';
import { randomAround, randomBelow } from './random';
import { costAt, moveAt, type Route } from './routes';
import type { Squad } from './squad';
import { Activity, Counter, TELEPORTS_KEPT, tickOf } from './state';
import { isPlainRoom } from './walking';

const AIM_TRIES = 5;
const AIM_SCATTER = 4;

/** Says whether the teleporter spent the turn on an attempt, which a closed gate may have blocked. */
export function teleportSelf(battle: Battle, player: number, squad: Squad, route: Route): boolean {
  const { state, arena } = battle;
  if (tickOf(state) < state.teleportTick[player]!) return false;
  const direction = moveAt(route, state.tile[player]!) & 7;
  if (!attempt(battle, player, squad, route, direction, 'teleport')) return false;
  state.teleportTick[player] =
    tickOf(state) + arena.data.model.teleportCooldownSeconds * TICKS_PER_SECOND;
  return true;
}

/** A teleporter who is ahead pulls up a member of the party who is stuck behind. */
export function ferryAlly(battle: Battle, player: number, squad: Squad, route: Route): boolean {
  const { state } = battle;
  if (tickOf(state) < state.ferryTick[player]!) return false;
  const { partySize, allyTeleportSight, allyTeleportCooldownSeconds } = battle.arena.data.model;
  const place = player - squad.first;
  const allyPlace = place - (place % partySize) + randomBelow(state, partySize);
  const ally = squad.first + allyPlace;
  if (allyPlace >= squad.group.size || state.health[ally] === 0) return false;

  const here = state.tile[player]!;
  const there = state.tile[ally]!;
  const isStuck =
    state.activity[ally] === Activity.HeldUp || state.activity[ally] === Activity.Striking;
  const isFarBehind = costAt(route, there) - costAt(route, here) > 4 * distanceBetween(here, there);
  if (!isStuck || !isFarBehind || distanceBetween(here, there) > allyTeleportSight) return false;
  if (!attempt(battle, ally, squad, route, directionTowards(there, here), 'ally')) return false;
  state.ferryTick[player] = tickOf(state) + allyTeleportCooldownSeconds * TICKS_PER_SECOND;
  return true;
}

function attempt(
  battle: Battle,
  mover: number,
  squad: Squad,
  route: Route,
  direction: number,
  skill: TeleportSkill,
): boolean {
  const { state } = battle;
  const from = state.tile[mover]!;
  const to = aim(battle, from, squad, route, direction, teleportRange(battle.arena.data, skill));
  if (to === NONE) return false;

  const gate = blockingGate(battle.closedGates, from, to);
  const line = state.counters[Counter.Teleports]!++ % TELEPORTS_KEPT;
  state.lineTick[line] = tickOf(state);
  state.lineFrom[line] = from;
  state.lineTo[line] = to;
  state.lineGate[line] = gate?.id ?? 0;
  state.lineAlliance[line] = squad.alliance;
  state.lineIsAlly[line] = Number(skill === 'ally');
  if (gate) return true;

  moveTo(battle, mover, to);
  if (squad.attacking && state.hasJumped[squad.index] === 0) noteWallJump(battle, squad, from, to);
  return true;
}

/** A tile in about that direction, with room, and nearer the goal. Players do not check for gates first. */
function aim(
  battle: Battle,
  from: Tile,
  squad: Squad,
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
      isPlainRoom(battle, to, squad.alliance)
    )
      return to;
  }
  return NONE;
}

function noteWallJump(
  battle: Battle,
  { index, alliance, number }: Squad,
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
