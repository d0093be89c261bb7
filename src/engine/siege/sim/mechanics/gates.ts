import { centreOf, tileAt } from '../../map/tiles';
import { NEVER, TICKS_PER_SECOND } from '../../time';
import type { ArenaStructure } from '../arena';
import { record, type Battle } from '../battle';
import { headsOn } from '../crowd';
import { refreshStructures } from './structures';
import { enemyTilesNear } from '../scan';
import { tickOf } from '../state';
import { findStructure } from '../../map/battlefield';

export const GATE_COLUMNS = {
  gateOpen: [Uint8Array, 'structures'],
  /** NEVER while an order holds the gate open. */
  gateCloseTick: [Int32Array, 'structures'],
} as const;

/** By order. An opened gate stays open; one told to close does so as soon as nobody stands in it. */
export function operateGate(battle: Battle, alliance: number, id: number, open: boolean): void {
  const { arena, state } = battle;
  const gate = arena.structures[findStructure(arena.field, 'gate', id)];
  if (!gate || state.owner[gate.index] !== alliance || state.structureHealth[gate.index] === 0)
    return;
  state.gateCloseTick[gate.index] = open ? NEVER : tickOf(state);
  if (open) setOpen(battle, gate, true);
  record(battle, { kind: open ? 'gate-opened' : 'gate-closed', gate: id, alliance });
}

/** A defender opens a gate to pass only while no enemy is near it. */
export function openToPass(battle: Battle, gate: ArenaStructure): boolean {
  if (isEnemyNear(battle, gate)) return false;
  const { state, arena } = battle;
  state.gateCloseTick[gate.index] =
    tickOf(state) + arena.data.model.gateOpenSeconds * TICKS_PER_SECOND;
  setOpen(battle, gate, true);
  return true;
}

export function closeGatesThatAreDue(battle: Battle): void {
  const { state } = battle;
  for (const gate of battle.arena.gates) {
    const closeTick = state.gateCloseTick[gate.index]!;
    if (!state.gateOpen[gate.index] || closeTick === NEVER) continue;
    const isDue = closeTick <= tickOf(state) || isEnemyNear(battle, gate);
    if (isDue && isEmpty(battle, gate)) setOpen(battle, gate, false);
  }
}

/** A gate that waits to shut lets no defender in behind those who are passing, or it never would. */
export function isShutting(battle: Battle, gate: ArenaStructure): boolean {
  const { state } = battle;
  return (
    state.structureHealth[gate.index]! > 0 &&
    state.gateCloseTick[gate.index] !== NEVER &&
    isEnemyNear(battle, gate)
  );
}

function setOpen(battle: Battle, gate: ArenaStructure, open: boolean): void {
  battle.state.gateOpen[gate.index] = Number(open);
  refreshStructures(battle, [gate]);
}

function isEnemyNear({ crowd, state, arena }: Battle, { index, face }: ArenaStructure): boolean {
  return (
    enemyTilesNear(crowd, centreOf(face), state.owner[index]!, arena.data.model.gateSafeWithin) > 0
  );
}

function isEmpty({ crowd }: Battle, { face }: ArenaStructure): boolean {
  for (let y = face.bottom; y <= face.top; y++) {
    for (let x = face.left; x <= face.right; x++)
      if (headsOn(crowd, tileAt(x, y)) > 0) return false;
  }
  return true;
}
