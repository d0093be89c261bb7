import { TICKS_PER_SECOND, NEVER } from '../../time';
import { type Battle, record } from '../battle';
import type { Fighter } from '../fighter';
import { GROUP_COUNT, tickOf } from '../state';
import { HEAT_SIZE, HEAT_CELL } from '../../model/report';
import { drinkPotions, reachForPotion } from './potions';
import { shieldShare, healthShare } from '../blow';
import { lift } from '../placing';
import { pointOf, xOf, yOf } from '../../map/tiles';

export const WOUND_COLUMNS = {
  respawnTick: [Int32Array, 'players'],
  losses: [Int32Array, GROUP_COUNT],
  playerLosses: [Int32Array, 'players'],
  deaths: [Int32Array, 1],
  deathsByCell: [Uint16Array, HEAT_SIZE * HEAT_SIZE],
} as const;

const HOTTEST_CELL = 0xffff;

/** Says whether the wound killed. What the shield cannot take goes to health. */
export function wound(battle: Battle, victim: number, fighter: Fighter, damage: number): boolean {
  const { state } = battle;
  const { combat } = battle.arena.data;
  if (state.potionTick[victim]! <= tickOf(state)) drinkPotions(battle, victim, fighter);
  const shield = state.shield[victim]! - shieldShare(combat, damage);
  const health = state.health[victim]! - healthShare(combat, damage) + Math.min(shield, 0);
  if (health <= 0) {
    kill(battle, victim);
    return true;
  }
  state.shield[victim] = Math.max(shield, 0);
  state.health[victim] = health;
  const isLow = health < fighter.lowHealth || shield < fighter.lowShield;
  if (isLow && state.potionTick[victim] === NEVER && state.potions[victim]! > 0)
    reachForPotion(battle, victim);
  return false;
}

export function healBy({ state, fighters }: Battle, player: number, points: number): void {
  state.health[player] = Math.min(state.health[player]! + points, fighters[player]!.maxHealth);
}

function kill(battle: Battle, victim: number): void {
  const { state } = battle;
  const tile = state.tile[victim]!;
  state.health[victim] = 0;
  lift(battle, victim);
  const { field, data } = battle.arena;
  const deadSeconds = field.isCity ? data.model.cityRespawnSeconds : data.combat.respawnSeconds;
  state.respawnTick[victim] = tickOf(state) + deadSeconds * TICKS_PER_SECOND;
  state.losses[battle.groupOf[victim]!]!++;
  state.playerLosses[victim]!++;
  const cell = Math.floor(yOf(tile) / HEAT_CELL) * HEAT_SIZE + Math.floor(xOf(tile) / HEAT_CELL);
  if (state.deathsByCell[cell]! < HOTTEST_CELL) state.deathsByCell[cell]!++;
  if (state.deaths[0]!++ === 0) record(battle, { kind: 'first-blood', ...pointOf(tile) });
}
