import type { Battle } from '../battle';
import type { Fighter } from '../fighter';
import { NEVER, ticksOf, TICKS_PER_SECOND } from '../../time';
import { tickOf } from '../state';

export const POTION_COLUMNS = {
  potions: [Uint16Array, 'players'],
  /** When the next one takes effect. It is only looked at when that matters, so it needs no turn. */
  potionTick: [Int32Array, 'players', NEVER],
  blessesDrunk: [Uint16Array, 'players'],
  blessEndTick: [Int32Array, 'players'],
} as const;

export function reachForPotion({ arena, state, groups, groupOf }: Battle, player: number): void {
  const { reactionTicks } = groups[groupOf[player]!]!.habits;
  state.potionTick[player] =
    tickOf(state) + Math.max(reactionTicks, ticksOf(arena.data.combat.potionCooldownMs));
}

/** All that have come due: for health first, and one after another while either is low. */
export function drinkPotions({ arena, state }: Battle, player: number, fighter: Fighter): void {
  const { healthPotionPercent, shieldPotionPercent, potionCooldownMs } = arena.data.combat;
  const { health, shield, potions, potionTick } = state;
  const isLow = (): boolean =>
    health[player]! < fighter.lowHealth || shield[player]! < fighter.lowShield;
  while (potionTick[player]! <= tickOf(state) && potions[player]! > 0 && isLow()) {
    if (health[player]! < fighter.lowHealth)
      restore(health, player, fighter.maxHealth, healthPotionPercent);
    else restore(shield, player, fighter.maxShield, shieldPotionPercent);
    potions[player]!--;
    potionTick[player]! += ticksOf(potionCooldownMs);
  }
  if (potions[player] === 0 || !isLow()) potionTick[player] = NEVER;
}

function restore(points: Int32Array, player: number, most: number, percent: number): void {
  points[player] = Math.min(points[player]! + Math.floor((most * percent) / 100), most);
}

export function drinkBless({ arena, state }: Battle, player: number, stock: number): void {
  if (state.blessesDrunk[player]! >= stock || state.blessEndTick[player]! > tickOf(state)) return;
  state.blessesDrunk[player]!++;
  state.blessEndTick[player] = tickOf(state) + arena.data.combat.blessSeconds * TICKS_PER_SECOND;
}

export function blessFactor({ arena, state }: Battle, player: number): number {
  return state.blessEndTick[player]! > tickOf(state) ? arena.data.combat.blessPercent / 100 : 1;
}
