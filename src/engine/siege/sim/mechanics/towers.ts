import { enemiesOf } from '../crowd';
import { wound } from './wounds';
import { centreOf, contains, grown, pointOf, rectAt, type Rect, type Tile } from '../../map/tiles';
import type { Arena, ArenaStructure } from '../arena';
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

/** The tiles that a tower shoots at. */
export function rangeOf({ data }: Arena, { face }: ArenaStructure): Rect {
  return grown(rectAt(pointOf(centreOf(face))), data.model.towerReach);
}

/** How many standing towers reach the tile. */
export function coverAt({ arena, state }: Battle, tile: Tile): number {
  return arena.towers.filter(
    (tower) =>
      state.structureHealth[tower.index]! > 0 && contains(rangeOf(arena, tower), pointOf(tile)),
  ).length;
}
