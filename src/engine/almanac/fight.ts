import type { AlmanacRules } from '../data/almanac-rules';
import {
  attackScore,
  defenceScore,
  type AttackScore,
  type DefenceScore,
  type FieldBattle,
} from './scores';
import type { Stack } from './troops';

export type ArmySide = 'attackers' | 'defenders';

export interface MauledStack extends Stack {
  lost: number;
}

export interface FieldOutcome extends Record<ArmySide, MauledStack[]> {
  /** Undefined for a tie, which destroys both armies. */
  winner: ArmySide | undefined;
  attack: AttackScore;
  defence: DefenceScore;
  /** The share that the winner loses of each stack, before rounding. */
  lossShare: number;
  /** The health that each of the winner's commanders loses, of 100. */
  commanderDamage: number;
}

/** More than floating point errs by, and less than one fighter adds to the largest army. */
export const SLACK = 1e-13;

export function fight(rules: AlmanacRules, battle: FieldBattle): FieldOutcome {
  const attack = attackScore(rules, battle);
  const defence = defenceScore(rules, battle, attack);
  const higher = Math.max(attack.total, defence.total);
  const lossShare = higher && Math.min(attack.total, defence.total) / higher;
  const stronger = attack.total > defence.total ? 'attackers' : 'defenders';
  const winner = lossShare < 1 - SLACK ? stronger : undefined;
  // Without the nudge, an exact half could round either way.
  const nudged = lossShare * (1 + SLACK);
  const maul = (side: ArmySide): MauledStack[] =>
    battle[side].map(({ fighter, count }) => ({
      fighter,
      count,
      lost: side === winner ? Math.round(count * nudged) : count,
    }));
  return {
    winner,
    attack,
    defence,
    lossShare,
    commanderDamage: Math.floor(100 * nudged),
    attackers: maul('attackers'),
    defenders: maul('defenders'),
  };
}
