import { MAP_SIZE } from '../../map/tiles';
import { Order } from '../../model/command';
import type { ArenaStructure } from '../arena';
import type { Battle } from '../battle';
import type { Destination } from '../destinations';
import type { Fighter } from '../fighter';
import type { BattleGroup } from '../group';
import { PASSED, spend } from '../pace';
import { sees } from '../sight';
import { Activity } from '../state';
import { strikeStructure } from './combat';

/** Nobody walks to a wall for this. */
const WITHIN = 2;

/**
 * An attacker who is held up beside a city's wall strikes its weakest piece. Otherwise a host of any
 * size would queue at one hole, and numbers would count for nothing.
 */
export function widenBreach(
  battle: Battle,
  player: number,
  fighter: Fighter,
  { attacking }: BattleGroup,
  { order }: Destination,
): number {
  const { arena, state, sight } = battle;
  if (!arena.field.isCity || !attacking || order !== Order.Attack) return PASSED;
  const from = state.tile[player]!;
  let weakest: ArenaStructure | undefined;
  let least = Infinity;
  for (let row = from - WITHIN * MAP_SIZE; row <= from + WITHIN * MAP_SIZE; row += MAP_SIZE) {
    for (let tile = row - WITHIN; tile <= row + WITHIN; tile++) {
      const wall = sight.solid[tile] ? arena.structures[arena.structureAt[tile]!] : undefined;
      if (wall?.kind !== 'wall' || state.structureHealth[wall.index]! >= least) continue;
      if (sees(sight, from, tile, fighter.reach))
        [weakest, least] = [wall, state.structureHealth[wall.index]!];
    }
  }
  if (!weakest) return PASSED;
  strikeStructure(battle, player, fighter, weakest);
  return spend(state, player, Activity.Striking, fighter.strikeTime);
}
