import type { Destination } from './destinations';
import { PASSED, spend } from './pace';
import { isPlainRoom, lift, moveTo, putOn, roomAmong } from './placing';
import { DIRECTION_STEP, directionTowards, type Tile } from '../map/tiles';
import { Activity, NONE } from './state';
import type { Battle } from './battle';
import { hasRoom, headsOn, seatedOn } from './crowd';
import { openToPass } from './mechanics/gates';
import { randomAround, randomBelow } from './random';
import { costAt, moveAt, STRAIGHT_COST, type Route } from './routes';
import type { BattleGroup } from './group';

/** Turns from the best direction, in eighths of a circle, in the order in which they are tried. */
const TURNS = Int8Array.of(0, 1, -1, 2, -2);
/** One walker in this many bears aside although the way is free, or a crowd would march in single file. */
const STRAY_ODDS = 4;

/** Returns the ticks that the step took, or PASSED if none could be taken. */
export function stepAlong(
  battle: Battle,
  player: number,
  group: BattleGroup,
  route: Route,
): number {
  const { state } = battle;
  const from = state.tile[player]!;
  const best = moveAt(route, from) & 7;
  const cost = costAt(route, from);
  const luck = randomBelow(state, 2 * STRAY_ODDS);
  const lean = luck & 1 ? 1 : -1;
  for (let i = 0; i < TURNS.length; i++) {
    const turn = TURNS[luck < 2 && i < 2 ? 1 - i : i]!;
    const direction = (best + turn * lean) & 7;
    const to = from + DIRECTION_STEP[direction]!;
    if (costAt(route, to) < cost && tryStep(battle, player, group, to))
      return pace(battle, player, direction);
  }
  if (pushPast(battle, player, best)) return pace(battle, player, best);
  // Edging sideways takes a crowd round what it is pressed against, such as a statue.
  const aside = from + DIRECTION_STEP[(best + 2 * lean) & 7]!;
  const isLevel =
    costAt(route, aside) <= cost + STRAIGHT_COST && battle.arena.structureAt[aside] === NONE;
  if (isLevel && isPlainRoom(battle, aside, group.alliance)) moveTo(battle, player, aside);
  return PASSED;
}

/** Straight at a tile in sight. A chase opens no gate and takes no warp. */
export function stepTowards(
  battle: Battle,
  player: number,
  group: BattleGroup,
  goal: Tile,
): number {
  const from = battle.state.tile[player]!;
  const best = directionTowards(from, goal);
  const lean = randomBelow(battle.state, 2) ? 1 : -1;
  for (let i = 0; i < 3; i++) {
    const direction = (best + TURNS[i]! * lean) & 7;
    const to = from + DIRECTION_STEP[direction]!;
    if (!isPlainRoom(battle, to, group.alliance)) continue;
    moveTo(battle, player, to);
    return pace(battle, player, direction);
  }
  return pushPast(battle, player, best) ? pace(battle, player, best) : PASSED;
}

/** One of a full tile of strikers moves up on the target, to let another into reach. */
export function pressIn(battle: Battle, player: number, group: BattleGroup, target: Tile): void {
  const { state, crowd } = battle;
  const from = state.tile[player]!;
  if (headsOn(crowd, from) < crowd.capacity || from === target) return;
  const to = from + DIRECTION_STEP[(directionTowards(from, target) + randomAround(state, 1)) & 7]!;
  const isClear = isPlainRoom(battle, to, group.alliance) && !isStandingGate(battle, to);
  if (isClear) moveTo(battle, player, to);
}

/** Those who have arrived spread out around the marker, and out of gateways, to make room for the rest. */
export function makeRoom(
  battle: Battle,
  player: number,
  group: BattleGroup,
  { walk, restCost }: Destination,
): void {
  const { state, crowd, arena } = battle;
  const from = state.tile[player]!;
  const isInGateway = isStandingGate(battle, from);
  if (!isInGateway && headsOn(crowd, from) === 1 && randomBelow(state, STRAY_ODDS) > 0) return;
  const to = from + DIRECTION_STEP[randomBelow(state, 8)]!;
  if (!isPlainRoom(battle, to, group.alliance)) return;
  const isBetter = headsOn(crowd, to) < headsOn(crowd, from) && costAt(walk, to) <= restCost;
  if (isInGateway || (isBetter && arena.structureAt[to] === NONE)) moveTo(battle, player, to);
}

function isStandingGate({ arena, state }: Battle, tile: Tile): boolean {
  const structure = arena.structureAt[tile]!;
  return structure !== NONE && state.structureHealth[structure]! > 0;
}

function pace({ state, fighters }: Battle, player: number, direction: number): number {
  const { stepTime, diagonalTime } = fighters[player]!;
  return spend(state, player, Activity.Walking, direction & 1 ? diagonalTime : stepTime);
}

function tryStep(battle: Battle, player: number, group: BattleGroup, to: Tile): boolean {
  const { arena, crowd } = battle;
  if (!hasRoom(crowd, to, group.alliance)) return false;
  if (arena.structureAt[to] !== NONE && !mayPass(battle, group, to)) return false;
  const warp = arena.warpAt[to]!;
  const landing = warp === NONE ? to : roomAmong(battle, player, arena.warpLandings[warp]!);
  if (landing !== NONE) moveTo(battle, player, landing);
  return landing !== NONE;
}

function mayPass(battle: Battle, group: BattleGroup, to: Tile): boolean {
  const { arena, sight, state } = battle;
  if (!sight.solid[to]) return true;
  const structure = arena.structures[arena.structureAt[to]!]!;
  const isOwnGate = structure.isGate && state.owner[structure.index] === group.alliance;
  return isOwnGate && openToPass(battle, structure);
}

/** Changing places with someone keeps every tile's headcount, so crowds that meet flow through without widening a gateway. */
function pushPast(battle: Battle, player: number, direction: number): boolean {
  const { state, crowd, allianceOf, fighters } = battle;
  const from = state.tile[player]!;
  const to = from + DIRECTION_STEP[direction]!;
  state.heading[player] = direction;
  const other = seatedOn(crowd, to, randomBelow(state, crowd.capacity));
  if (other === NONE || battle.sight.solid[to] || battle.sight.solid[from]) return false;
  const activity = state.activity[other]!;
  const isFriend = allianceOf[other] === allianceOf[player];
  const givesWay =
    activity === Activity.Resting ||
    (activity === Activity.Striking &&
      isFriend &&
      fighters[other]!.reach > fighters[player]!.reach) ||
    (activity === Activity.HeldUp && ((state.heading[other]! - direction + 1) & 7) > 2);
  if (!givesWay) return false;

  lift(battle, player);
  moveTo(battle, other, from);
  putOn(battle, player, to);
  return true;
}
