import { centreOf, pointOf, tilesIn } from '../map/tiles';
import { Order } from '../orders';
import type { Fixture } from './arena';
import { record, type Battle } from './battle';
import { refreshSquads } from './legs';
import { forgetAround } from './sight';
import { Leader, tickOf, type State } from './state';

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
