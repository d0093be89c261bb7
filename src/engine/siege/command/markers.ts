import { MOST_MARKER_SLOTS } from '../../data/siege-schema';
import { record, type Battle } from '../battle/battle';
import { operateGate } from '../battle/gates';
import { refreshSquad } from '../battle/legs';
import type { Squad } from '../battle/squad';
import { Counter, Leader, squadIndex, tickOf } from '../battle/state';
import { findStructure } from '../map/battlefield';
import { pointOf, tileOf, type Tile } from '../map/tiles';
import { mayAttempt, ORDER_KINDS, type Command } from '../orders';
import { MS_PER_TICK } from '../time';

export function squadsOf({ squads }: Battle, alliance: number): Squad[] {
  return squads.slice(alliance * MOST_MARKER_SLOTS, (alliance + 1) * MOST_MARKER_SLOTS);
}

/** A person's or a script's command. A script's orders wait their turn; a live order has had its own. */
export function obey(battle: Battle, alliance: number, command: Command, queued: boolean): void {
  const { arena, state } = battle;
  if ('gate' in command) {
    const gate = arena.fixtures[findStructure(arena.field, 'gate', command.gate)];
    if (gate) operateGate(battle, gate, command.action === 'open', alliance);
    return;
  }
  const squad = battle.squads[squadIndex(alliance, command.group)]!;
  if (command.action === 'release') {
    state.queuedLeader[squad.index] = Leader.Nobody;
    if (state.leader[squad.index] !== Leader.Person) return;
    state.leader[squad.index] = Leader.BuiltIn;
    record(battle, { kind: 'released', alliance, group: squad.number });
    return;
  }
  queueOrder(battle, squad, Leader.Person, ORDER_KINDS.indexOf(command.action), tileOf(command));
  if (!queued) sendOrder(battle, squad);
}

/** A newer order for the same group takes the older one's place in the queue. */
export function queueOrder(
  { state }: Battle,
  { index }: Squad,
  leader: number,
  order: number,
  marker: Tile,
): void {
  if (state.queuedLeader[index] !== leader)
    state.queuedTurn[index] = state.counters[Counter.OrdersQueued]!++;
  state.queuedLeader[index] = leader;
  state.queuedOrder[index] = order;
  state.queuedMarker[index] = marker;
}

/** Sends one waiting order if the rate limit allows: a person's before the built-in commander's, oldest first. */
export function sendNextOrder(battle: Battle, alliance: number): void {
  const { state } = battle;
  if (!mayAttempt(battle.arena.data, state.lastOrderMs[alliance]!, tickOf(state) * MS_PER_TICK))
    return;
  let next = squadIndex(alliance, 1);
  for (let index = next + 1; index <= squadIndex(alliance, MOST_MARKER_SLOTS); index++) {
    const precedence = state.queuedLeader[index]! - state.queuedLeader[next]!;
    if (precedence > 0 || (precedence === 0 && state.queuedTurn[index]! < state.queuedTurn[next]!))
      next = index;
  }
  if (state.queuedLeader[next] !== Leader.Nobody) sendOrder(battle, battle.squads[next]!);
}

function sendOrder(battle: Battle, squad: Squad): void {
  const { state } = battle;
  const { index, alliance } = squad;
  const leader = state.queuedLeader[index]!;
  const order = state.queuedOrder[index]!;
  const marker = state.queuedMarker[index]!;
  state.queuedLeader[index] = Leader.Nobody;
  state.lastOrderMs[alliance] = tickOf(state) * MS_PER_TICK;
  placeMarker(battle, squad, leader, order, marker);
  const builtIn = leader === Leader.BuiltIn;
  record(battle, {
    kind: 'order',
    alliance,
    group: squad.number,
    order: ORDER_KINDS[order]!,
    ...pointOf(marker),
    builtIn,
  });
}

export function placeMarker(
  battle: Battle,
  squad: Squad,
  leader: number,
  order: number,
  marker: Tile,
): void {
  const { state, arena } = battle;
  state.leader[squad.index] = leader;
  state.order[squad.index] = order;
  state.marker[squad.index] = marker;
  const isShortHanded =
    leader === Leader.BuiltIn && ledByBuiltIn(battle, squad.alliance).length < arena.spots.length;
  state.split[squad.index] = Number(isShortHanded && arena.spots.includes(marker));
  refreshSquad(battle, squad);
}

/** The groups that have no order from a person or a script, given or waiting. */
export function ledByBuiltIn(battle: Battle, alliance: number): Squad[] {
  const { leader, queuedLeader } = battle.state;
  return squadsOf(battle, alliance).filter(
    ({ index, group }) =>
      group.size > 0 && leader[index] !== Leader.Person && queuedLeader[index] !== Leader.Person,
  );
}
