import type { Battle } from '../battle';
import type { BattleGroup } from '../group';
import { type State, GROUP_COUNT, Leader, NONE, tickOf } from '../state';
import type { Tile } from '../../map/tiles';
import { NEVER, secondOf } from '../../time';
import { Order } from '../../model/command';
import { costAt, STRAIGHT_COST } from '../routes';
import { isBeside, isWorthStriking } from '../destinations';

/** More than a script has lines. */
const ARRIVALS_KEPT = 2048;
/** Some slack, since a crowd never packs as tightly as it could. */
const STRAGGLE_COST = 2 * STRAIGHT_COST;

export const ARRIVAL_COLUMNS = {
  hasArrived: [Uint8Array, GROUP_COUNT],
  /** Each group's first arrival at each marker that a person or script gave it. */
  arrivalCount: [Int32Array, 1],
  arrivalGroup: [Uint8Array, ARRIVALS_KEPT],
  arrivalMarker: [Uint16Array, ARRIVALS_KEPT],
  arrivalSecond: [Int32Array, ARRIVALS_KEPT],
} as const;

export function checkArrivals(battle: Battle): void {
  const { state } = battle;
  for (const group of battle.groups) {
    const { index } = group;
    if (
      state.leader[index] !== Leader.Person ||
      state.hasArrived[index] ||
      !isMostlyThere(state, group)
    )
      continue;
    state.hasArrived[index] = 1;
    noteArrival(state, index, state.marker[index]!);
    // Left to the order, they would stand at the ruin for the rest of the battle.
    if (isAttackOnNothing(battle, group)) state.leader[index] = Leader.BuiltIn;
  }
}

/** The second of the group's first arrival at that marker, or with NONE at any. NEVER until then. */
export function arrivalOf(state: State, group: number, marker: Tile): number {
  for (let entry = 0; entry < state.arrivalCount[0]!; entry++) {
    if (
      state.arrivalGroup[entry] === group &&
      (marker === NONE || state.arrivalMarker[entry] === marker)
    )
      return state.arrivalSecond[entry]!;
  }
  return NEVER;
}

function isMostlyThere(
  state: State,
  { first, size, destinations: [destination] }: BattleGroup,
): boolean {
  if (!destination) return false;
  const near =
    destination.strike === NONE ? destination.restCost + STRAGGLE_COST : destination.leashCost;
  let there = 0;
  for (let player = first; player < first + size; player++) {
    if (state.health[player]! > 0 && costAt(destination.walk, state.tile[player]!) <= near) there++;
  }
  return 2 * there > size;
}

function noteArrival(state: State, group: number, marker: Tile): void {
  if (state.arrivalCount[0] === ARRIVALS_KEPT || arrivalOf(state, group, marker) !== NEVER) return;
  const entry = state.arrivalCount[0]!++;
  state.arrivalGroup[entry] = group;
  state.arrivalMarker[entry] = marker;
  state.arrivalSecond[entry] = secondOf(tickOf(state));
  state.triggerSecond[0] = secondOf(tickOf(state));
}

function isAttackOnNothing(
  { arena, state }: Battle,
  { index, attacking, destinations }: BattleGroup,
): boolean {
  const { order, strike, spot } = destinations[0]!;
  return (
    attacking &&
    order === Order.Attack &&
    strike === NONE &&
    spot === NONE &&
    [...arena.gates, ...arena.statues].some(
      (one) => !isWorthStriking(state, one) && isBeside(one, state.marker[index]!),
    )
  );
}
