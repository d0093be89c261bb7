import { Side } from '../kills';
import { centreOf, pointOf, tileAt, tilesIn } from '../map/tiles';
import { Order } from '../orders';
import { NEVER, TICKS_PER_SECOND } from '../time';
import type { Fixture } from './arena';
import { record, type Battle } from './battle';
import { headsOn } from './crowd';
import { refreshSquads } from './legs';
import { enemyTilesNear } from './scan';
import { forgetAround } from './sight';
import { Leader, tickOf, type State } from './state';

export function defenderOf({ side }: State): number {
  return side.indexOf(Side.Defence);
}

export function isBarring(state: State, { index, structure }: Fixture): boolean {
  return structure.solid && state.fixtureHealth[index]! > 0 && !state.gateOpen[index];
}

/** Brings walking, sight and the teleport rule into line with what stands and what is open. */
export function refreshFixtures(battle: Battle, fixtures: Fixture[]): void {
  const { arena, state, sight } = battle;
  for (const fixture of fixtures) {
    const solid = Number(isBarring(state, fixture));
    const changed = tilesIn(fixture.face).filter(
      (tile) => arena.fixtureAt[tile] === fixture.index && sight.solid[tile] !== solid,
    );
    for (const tile of changed) sight.solid[tile] = solid;
    if (changed.length > 0) forgetAround(sight, fixture.face);
  }
  battle.closedGates = arena.gates
    .filter((gate) => isBarring(state, gate))
    .map(({ structure }) => structure);
}

export function damageFixture(
  battle: Battle,
  fixture: Fixture,
  damage: number,
  alliance: number,
): void {
  const { state } = battle;
  const { index, structure } = fixture;
  const dealt = Math.min(damage, state.fixtureHealth[index]!);
  state.fixtureHealth[index]! -= dealt;
  state.damageTaken[index]! += dealt;
  if (state.fixtureHealth[index]! > 0) return;

  state.fellTick[index] = tickOf(state);
  const { kind, id, name } = structure;
  if (kind === 'gate') record(battle, { kind: 'gate-fell', gate: id, alliance });
  else if (kind === 'statue') record(battle, { kind: 'statue-fell', statue: id, alliance });
  else
    record(battle, { kind: 'building-fell', name, alliance, ...pointOf(centreOf(fixture.face)) });
  handBackItsAttackers(battle, fixture);
  refreshFixtures(battle, [fixture]);
  refreshSquads(battle);
  battle.front = undefined;
}

/** Their order is carried out. Left to it, they would stand at the ruin for the rest of the battle. */
function handBackItsAttackers({ squads, state }: Battle, fallen: Fixture): void {
  for (const { index, order, legs } of squads) {
    if (order === Order.Attack && legs[0]?.strike === fallen.index)
      state.leader[index] = Leader.BuiltIn;
  }
}

export function healStatues({ arena, state }: Battle): void {
  for (const { index, maxHealth, regenPercent } of arena.statues) {
    const health = state.fixtureHealth[index]!;
    if (health === 0) continue;
    const healed = Math.min(Math.floor((maxHealth * regenPercent) / 100), maxHealth - health);
    state.fixtureHealth[index] = health + healed;
    state.healed[index]! += healed;
  }
}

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
