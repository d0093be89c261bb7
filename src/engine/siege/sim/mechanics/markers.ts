import { groupsOf, type BattleGroup } from '../group';
import { MOST_MARKER_SLOTS } from '../../../data/siege-schema';
import { record, type Battle } from '../battle';
import { refreshGroup } from '../destinations';
import { ALLIANCE_COUNT, BYSTANDERS, GROUP_COUNT, groupIndex, Leader, tickOf } from '../state';
import { pointOf, tileOf, type Tile } from '../../map/tiles';
import { mayAttempt, ORDER_KINDS, type Command, type OrderKind } from '../../model/command';
import { MS_PER_TICK, NEVER } from '../../time';
import type { MarkerView } from '../../model/view';

export const MARKER_COLUMNS = {
  leader: [Uint8Array, GROUP_COUNT],
  order: [Uint8Array, GROUP_COUNT],
  marker: [Uint16Array, GROUP_COUNT],
  /** Set while the built-in commander shares the group's players among the switches and the crown. */
  split: [Uint8Array, GROUP_COUNT],
  /** Which of those a player of such a group makes for. */
  spotOf: [Uint8Array, 'players'],
  queuedLeader: [Uint8Array, GROUP_COUNT],
  queuedOrder: [Uint8Array, GROUP_COUNT],
  queuedMarker: [Uint16Array, GROUP_COUNT],
  queuedTurn: [Int32Array, GROUP_COUNT],
  ordersQueued: [Int32Array, 1],
  lastOrderMs: [Int32Array, ALLIANCE_COUNT, -NEVER],
} as const;

export function giveOrder(
  battle: Battle,
  alliance: number,
  command: Extract<Command, { action: OrderKind }>,
  queued: boolean,
): void {
  const group = battle.groups[groupIndex(alliance, command.group)]!;
  queueOrder(battle, group, Leader.Person, ORDER_KINDS.indexOf(command.action), tileOf(command));
  if (!queued) sendOrder(battle, group);
}

export function releaseGroup(battle: Battle, alliance: number, group: number): void {
  const { state } = battle;
  const index = groupIndex(alliance, group);
  state.queuedLeader[index] = Leader.Nobody;
  if (state.leader[index] !== Leader.Person) return;
  state.leader[index] = Leader.BuiltIn;
  record(battle, { kind: 'released', alliance, group });
}

/** A newer order for the same group takes the older one's place in the queue. */
export function queueOrder(
  { state }: Battle,
  { index }: BattleGroup,
  leader: number,
  order: number,
  marker: Tile,
): void {
  if (state.queuedLeader[index] !== leader) state.queuedTurn[index] = state.ordersQueued[0]!++;
  state.queuedLeader[index] = leader;
  state.queuedOrder[index] = order;
  state.queuedMarker[index] = marker;
}

/** Sends one waiting order if the rate limit allows: a person's before the built-in commander's, oldest first. */
export function sendNextOrder(battle: Battle, alliance: number): void {
  const { state } = battle;
  if (!mayAttempt(battle.arena.data, state.lastOrderMs[alliance]!, tickOf(state) * MS_PER_TICK))
    return;
  let next = groupIndex(alliance, 1);
  for (let index = next + 1; index <= groupIndex(alliance, MOST_MARKER_SLOTS); index++) {
    const precedence = state.queuedLeader[index]! - state.queuedLeader[next]!;
    if (precedence > 0 || (precedence === 0 && state.queuedTurn[index]! < state.queuedTurn[next]!))
      next = index;
  }
  if (state.queuedLeader[next] !== Leader.Nobody) sendOrder(battle, battle.groups[next]!);
}

function sendOrder(battle: Battle, group: BattleGroup): void {
  const { state } = battle;
  const { index, alliance } = group;
  const leader = state.queuedLeader[index]!;
  const order = state.queuedOrder[index]!;
  const marker = state.queuedMarker[index]!;
  state.queuedLeader[index] = Leader.Nobody;
  state.lastOrderMs[alliance] = tickOf(state) * MS_PER_TICK;
  placeMarker(battle, group, leader, order, marker);
  const builtIn = leader === Leader.BuiltIn;
  record(battle, {
    kind: 'order',
    alliance,
    group: group.number,
    order: ORDER_KINDS[order]!,
    ...pointOf(marker),
    builtIn,
  });
}

export function placeMarker(
  battle: Battle,
  group: BattleGroup,
  leader: number,
  order: number,
  marker: Tile,
): void {
  const { state, arena } = battle;
  state.leader[group.index] = leader;
  state.order[group.index] = order;
  state.marker[group.index] = marker;
  state.split[group.index] = Number(leader === Leader.BuiltIn && arena.spots.includes(marker));
  state.hasArrived[group.index] = 0;
  refreshGroup(battle, group);
}

/** The groups that have no order from a person or a script, given or waiting. */
export function ledByBuiltIn(battle: Battle, alliance: number): BattleGroup[] {
  const { leader, queuedLeader } = battle.state;
  return groupsOf(battle, alliance).filter(
    ({ index, size }) =>
      size > 0 && leader[index] !== Leader.Person && queuedLeader[index] !== Leader.Person,
  );
}

export function markersView({ groups, state }: Battle): MarkerView[] {
  return groups
    .filter(
      ({ index, alliance }) => state.leader[index] !== Leader.Nobody && alliance !== BYSTANDERS,
    )
    .map(({ index, alliance, number }) => ({
      alliance,
      group: number,
      order: ORDER_KINDS[state.order[index]!]!,
      ...pointOf(state.marker[index]!),
      builtIn: state.leader[index] === Leader.BuiltIn,
    }));
}
