import { Side } from '../kills';
import { centreOf, tileAt } from '../map/tiles';
import { NEVER, TICKS_PER_SECOND } from '../time';
import type { Fixture } from './arena';
import { record, type Battle } from './battle';
import { headsOn } from './crowd';
import { refreshFixtures } from './fixtures';
import { enemyTilesNear } from './scan';
import { defenderOf, tickOf } from './state';

/** By order. An opened gate stays open; one told to close does so as soon as nobody stands in it. */
export function operateGate(battle: Battle, gate: Fixture, open: boolean, alliance: number): void {
  const { state } = battle;
  if (state.side[alliance] !== Side.Defence || state.fixtureHealth[gate.index] === 0) return;
  state.gateCloseTick[gate.index] = open ? NEVER : tickOf(state);
  if (open) setOpen(battle, gate, true);
  record(battle, { kind: open ? 'gate-opened' : 'gate-closed', gate: gate.structure.id, alliance });
}

/** A defender opens a gate to pass only while no enemy is near it. */
export function openToPass(battle: Battle, gate: Fixture): boolean {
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
export function isShutting(battle: Battle, gate: Fixture): boolean {
  const { state } = battle;
  return (
    state.fixtureHealth[gate.index]! > 0 &&
    state.gateCloseTick[gate.index] !== NEVER &&
    isEnemyNear(battle, gate)
  );
}

function setOpen(battle: Battle, gate: Fixture, open: boolean): void {
  battle.state.gateOpen[gate.index] = Number(open);
  refreshFixtures(battle, [gate]);
}

function isEnemyNear({ crowd, state, arena }: Battle, { face }: Fixture): boolean {
  return (
    enemyTilesNear(crowd, centreOf(face), defenderOf(state), arena.data.model.gateSafeWithin) > 0
  );
}

function isEmpty({ crowd }: Battle, { face }: Fixture): boolean {
  for (let y = face.bottom; y <= face.top; y++) {
    for (let x = face.left; x <= face.right; x++)
      if (headsOn(crowd, tileAt(x, y)) > 0) return false;
  }
  return true;
}
