import type { CombatRules } from '../../data/fighter-schema';
import { type Fighter, KIND_STEPS } from './fighter';

// The game's own arithmetic, which truncates at each step. One random word is a blow's `luck`:
// its top bits say whether it lands, the middle ones how hard, and the rest whether it is critical.

const ROLL_STEPS = 2048;
const ROLL_SHIFT = 10;
const AIM_SHIFT = 21;
/** More than any health and shield together, and small enough to stay a small integer. */
const MOST_DAMAGE = 100_000_000;

export function lands(
  combat: CombatRules,
  { attackRate }: Fighter,
  { defenceRate }: Fighter,
  luck: number,
): boolean {
  const aim = luck >>> AIM_SHIFT;
  return attackRate > defenceRate
    ? aim * attackRate >= defenceRate * ROLL_STEPS
    : aim * 100 < combat.leastHitPercent * ROLL_STEPS;
}

/** `bonus` is the striker's Greater Damage, and `factor` holds Bless and all our own factors. */
export function blowDamage(
  combat: CombatRules,
  striker: Fighter,
  bonus: number,
  defence: number,
  armourDecrease: number,
  intake: number,
  factor: number,
  luck: number,
): number {
  const rolled = rollPast(combat, striker, defence, luck) + bonus;
  const felt = Math.max(rolled - ((rolled * armourDecrease) | 0), striker.leastDamage);
  const taken = Math.floor(Math.floor(felt * striker.increase) * intake);
  return Math.min(Math.floor(taken * striker.multiplier) * factor, MOST_DAMAGE) | 0;
}

function rollPast(combat: CombatRules, striker: Fighter, defence: number, luck: number): number {
  const { minDamage, maxDamage } = striker;
  const kind = luck & (KIND_STEPS - 1);
  if (kind >= striker.criticalBelow) {
    const roll = (luck >>> ROLL_SHIFT) & (ROLL_STEPS - 1);
    return minDamage + ((((maxDamage - minDamage) * roll) / ROLL_STEPS) | 0) - defence;
  }
  if (kind >= striker.excellentBelow) return maxDamage - defence;
  return striker.isSpell
    ? (((maxDamage - defence) * combat.excellentPercent) / 100) | 0
    : (((maxDamage * combat.excellentPercent) / 100) | 0) - defence;
}

export function pastBarrier(damage: number, barrierPerMille: number): number {
  return barrierPerMille === 0 ? damage : damage - ((damage * barrierPerMille * 0.001) | 0);
}

export function shieldShare({ shieldSharePercent }: CombatRules, damage: number): number {
  return ((damage * shieldSharePercent + 0.5) * 0.01) | 0;
}

/** The server's floats fall just short of a whole number, so 20 splits into 18 and 1. */
export function healthShare({ shieldSharePercent }: CombatRules, damage: number): number {
  return ((damage * (100 - shieldSharePercent) - 0.5) * 0.01) | 0;
}
