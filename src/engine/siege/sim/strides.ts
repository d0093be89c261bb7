import { headsOn, mayBeNear, hasRoom } from './crowd';
import type { BattleGroup } from './group';
import type { Battle } from './battle';
import type { Fighter } from './fighter';
import { type Route, JUMP, costAt, moveAt } from './routes';
import { type Tile, DIRECTION_STEP, tileAt, xOf, yOf } from '../map/tiles';
import { Activity, tickOf } from './state';
import { PASSED, spend } from './pace';
import { moveTo } from './placing';
import { randomBelow } from './random';

// Most steps are taken on the march, where nothing comes of them but arriving.
// There a player takes several in one turn, at the same pace.

/** Short enough that a new order is soon heard. */
const STRIDE_STEPS = 6;
/** Where a foe may be in sight, a stride is no longer than a blow. */
const STEPS_NEAR_FOES = 2;
/** One stride in this many begins to one side, or a crowd would march in single file. */
const STRAY_ODDS = 2;

export const STRIDE_COLUMNS = {
  strideFrom: [Uint16Array, 'players'],
  strideTo: [Uint16Array, 'players'],
  strideStart: [Int32Array, 'players'],
  strideEnd: [Int32Array, 'players'],
} as const;

/** Over clear ground with room all the way, and no nearer the goal than `leastCost`. */
export function stride(
  battle: Battle,
  player: number,
  fighter: Fighter,
  { alliance, foesOnTheMarch }: BattleGroup,
  route: Route,
  leastCost: number,
): number {
  const { state, crowd, arena } = battle;
  const from = state.tile[player]!;
  // In a crowd, single steps find the gaps.
  if (headsOn(crowd, from + DIRECTION_STEP[moveAt(route, from) & 7]!) >= crowd.capacity)
    return PASSED;
  const luck = randomBelow(state, 2 * STRAY_ODDS);
  let turn = luck < 2 ? 2 * luck - 1 : 0;
  let tile = from;
  let time = 0;
  for (let steps = 0; steps < STRIDE_STEPS; steps++) {
    const move = moveAt(route, tile);
    const cost = costAt(route, tile);
    if (move >= JUMP || cost <= leastCost) break;
    if (turn !== 0 && costAt(route, tile + DIRECTION_STEP[(move + turn) & 7]!) >= cost) turn = 0;
    const direction = (move + turn) & 7;
    const next = tile + DIRECTION_STEP[direction]!;
    if (!arena.isClear[next] || !hasRoom(crowd, next, alliance)) break;
    tile = next;
    time += direction & 1 ? fighter.diagonalTime : fighter.stepTime;
    turn = 0;
    if (steps + 1 >= STEPS_NEAR_FOES && mayBeNear(crowd, tile, foesOnTheMarch)) break;
  }
  if (tile === from) return PASSED;
  moveTo(battle, player, tile);
  const ticks = spend(state, player, Activity.Walking, time);
  state.strideFrom[player] = from;
  state.strideTo[player] = tile;
  state.strideStart[player] = tickOf(state);
  state.strideEnd[player] = tickOf(state) + ticks;
  return ticks;
}

/** Where a player is seen: part of the way, during a stride. */
export function seenTileOf({ state, arena }: Battle, player: number): Tile {
  const [tile, from, start] = [
    state.tile[player]!,
    state.strideFrom[player]!,
    state.strideStart[player]!,
  ];
  const end = state.strideEnd[player]!;
  if (tickOf(state) >= end || state.strideTo[player] !== tile) return tile;
  const part = (read: (tile: Tile) => number): number =>
    read(from) + Math.round(((read(tile) - read(from)) * (tickOf(state) - start)) / (end - start));
  const between = tileAt(part(xOf), part(yOf));
  return arena.isClear[between] ? between : tile;
}
