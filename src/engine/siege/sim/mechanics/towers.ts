import { enemiesOf } from '../crowd';
import { wound } from './wounds';
import { centreOf } from '../../map/tiles';
import type { Battle } from '../battle';
import { nearestEnemy } from '../scan';
import { ALLIANCE_COUNT, NONE } from '../state';

export const TOWER_COLUMNS = { towerKills: [Int32Array, ALLIANCE_COUNT] } as const;

export function fireTowers(battle: Battle): void {
  const { arena, state } = battle;
  const { towerReach, towerDamage } = arena.data.model;
  for (const { index, face } of arena.towers) {
    if (state.structureHealth[index] === 0) continue;
    const owner = state.owner[index]!;
    const victim = nearestEnemy(battle, centreOf(face), enemiesOf(owner), towerReach, true);
    if (victim !== NONE && wound(battle, victim, battle.fighters[victim]!, towerDamage)) {
      state.towerKills[owner]!++;
    }
  }
}
