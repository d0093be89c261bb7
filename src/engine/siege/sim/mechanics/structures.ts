import type { Layout } from '../routes';
import { isWorthStriking, refreshGroups } from '../destinations';
import { centreOf, pointOf, tilesIn } from '../../map/tiles';
import { Order } from '../../model/command';
import type { ArenaStructure } from '../arena';
import { record, type Battle } from '../battle';
import { forgetAround } from '../sight';
import { defenderOf, Leader, tickOf, type State } from '../state';
import { NEVER, secondOf } from '../../time';
import type { StructureView } from '../../model/view';
import type { UntimedEvent } from '../../model/event';

export const STRUCTURE_COLUMNS = {
  structureHealth: [Int32Array, 'structures'],
  /** The alliance that holds it. */
  owner: [Uint8Array, 'structures'],
  /** -1 for one that was lost before the battle. */
  fellTick: [Int32Array, 'structures'],
  damageTaken: [Float64Array, 'structures'],
} as const;

export function raiseStructures({ arena, state }: Battle): void {
  for (const { index, maxHealth, destroyed } of arena.structures) {
    state.structureHealth[index] = destroyed ? 0 : maxHealth;
    state.fellTick[index] = destroyed ? -1 : NEVER;
    state.owner[index] = defenderOf(state);
  }
}

export function isBarring(state: State, { index, solid }: ArenaStructure): boolean {
  return solid && state.structureHealth[index]! > 0 && !state.gateOpen[index];
}

/** Brings walking, sight and the teleport rule into line with what stands and what is open. */
export function refreshStructures(battle: Battle, structures: ArenaStructure[]): void {
  const { arena, state, sight } = battle;
  for (const structure of structures) {
    const solid = Number(isBarring(state, structure));
    const changed = tilesIn(structure.face).filter(
      (tile) => arena.structureAt[tile] === structure.index && sight.solid[tile] !== solid,
    );
    for (const tile of changed) sight.solid[tile] = solid;
    if (changed.length > 0) forgetAround(sight, structure.face);
  }
  battle.closedGates = arena.gates.filter(
    (gate) => battle.switches.gatesBlockTeleports && isBarring(state, gate),
  );
}

export function layoutWhere(
  { arena, switches }: Pick<Battle, 'arena' | 'switches'>,
  stands: (structure: ArenaStructure) => boolean,
): Layout {
  const { gatesBlockTeleports } = switches;
  const bars = Uint8Array.from(arena.structures, (one) => Number(one.solid && stands(one)));
  const gaps = arena.structures.filter(({ index, solid }) => solid && !bars[index]);
  return {
    bars,
    gatesBlockTeleports,
    key: [gatesBlockTeleports, ...gaps.map(({ index }) => index)].join(),
  };
}

/** After a structure has fallen, or a gate has been opened or closed by order. */
export function refreshLayout(battle: Battle): void {
  battle.layout = layoutWhere(battle, (structure) => isWorthStriking(battle.state, structure));
  refreshGroups(battle);
}

export function damageStructure(
  battle: Battle,
  structure: ArenaStructure,
  damage: number,
  alliance: number,
): void {
  const { state } = battle;
  const { index } = structure;
  const dealt = Math.min(damage, state.structureHealth[index]!);
  state.structureHealth[index]! -= dealt;
  state.damageTaken[index]! += dealt;
  if (state.structureHealth[index]! > 0) return;

  state.fellTick[index] = tickOf(state);
  state.triggerSecond[0] = secondOf(tickOf(state)) + 1;
  record(battle, fallOf(structure, alliance));
  handBackItsAttackers(battle, structure);
  refreshStructures(battle, [structure]);
  refreshLayout(battle);
}

function fallOf({ kind, id, name, face }: ArenaStructure, alliance: number): UntimedEvent {
  switch (kind) {
    case 'gate':
      return { kind: 'gate-fell', gate: id, alliance };
    case 'statue':
      return { kind: 'statue-fell', statue: id, alliance };
    case 'tower':
    case 'wall':
    case 'building':
      return { kind: 'building-fell', name, alliance, ...pointOf(centreOf(face)) };
  }
}

/** Their order is carried out. Left to it, they would stand at the ruin for the rest of the battle. */
function handBackItsAttackers({ groups, state }: Battle, fallen: ArenaStructure): void {
  for (const { index, destinations } of groups) {
    if (destinations[0]?.order === Order.Attack && destinations[0].strike === fallen.index)
      state.leader[index] = Leader.BuiltIn;
  }
}

export function structuresView({ arena, state }: Battle): StructureView[] {
  return arena.structures.map(({ index, maxHealth }) => {
    const fellTick = state.fellTick[index]!;
    return {
      standing: state.structureHealth[index]! > 0,
      health: state.structureHealth[index],
      maxHealth,
      open: state.gateOpen[index] === 1,
      fellAt: fellTick === NEVER ? undefined : Math.max(secondOf(fellTick), 0),
    };
  });
}
