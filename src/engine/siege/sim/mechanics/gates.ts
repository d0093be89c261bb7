import { refreshLayout, refreshStructures } from './structures';
import { centreOf } from '../../map/tiles';
import { TICKS_PER_SECOND } from '../../time';
import type { ArenaStructure } from '../arena';
import { record, type Battle } from '../battle';
import { enemyTilesNear } from '../scan';
import { tickOf } from '../state';
import { findStructure } from '../../map/battlefield';

export const GATE_COLUMNS = {
  gateOpen: [Uint8Array, 'structures'],
  gateHeldOpen: [Uint8Array, 'structures'],
  /** When a gate that a defender opened to pass shuts again. */
  gateCloseTick: [Int32Array, 'structures'],
} as const;

/** By order. An opened gate stays open, and one told to close does so at once, whoever stands in it. */
export function operateGate(battle: Battle, alliance: number, id: number, open: boolean): void {
  const { arena, state } = battle;
  const gate = arena.structures[findStructure(arena.field, 'gate', id)];
  if (!gate || state.owner[gate.index] !== alliance || state.structureHealth[gate.index] === 0)
    return;
  state.gateHeldOpen[gate.index] = Number(open);
  setOpen(battle, gate, open);
  refreshLayout(battle);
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
    if (!state.gateOpen[gate.index] || state.gateHeldOpen[gate.index]) continue;
    if (state.gateCloseTick[gate.index]! <= tickOf(state) || isEnemyNear(battle, gate))
      setOpen(battle, gate, false);
  }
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
