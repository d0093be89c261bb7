import type { BuildFigures, FighterClass } from '../../data/fighter-schema';
import { clamp } from '../../numbers';
import type { Version1Troop } from './tables';

/** Health and shield together, and what a blow takes of them, are this many times version 1's. */
export const POINTS_SCALE = 2.5;
const STRUCTURE_DAMAGE_SCALE = 1500 / 140;
const PLAIN_GATE_DEFENCE = 100;
const DAMAGE_SPREAD = 0.25;

/** What every troop has in common. */
const SHARED = {
  level: 100,
  defence: 300,
  attackRate: 3000,
  defenceRate: 900,
  skillPower: 0,
  increase: 1,
  intake: 0.6,
  armourDecrease: 0,
  criticalChance: 0,
  excellentChance: 0,
  agility: 0,
  energy: 0,
};

export function classOfTroop({ id, name, reach, strikeMs, defence }: Version1Troop): FighterClass {
  return {
    id,
    name,
    kind: 'troop',
    source: 'guess',
    skill: 'Strike',
    reach,
    strikeMs,
    hits: 1,
    splash: 0,
    area: 0,
    spell: false,
    push: 'none',
    talent: 'none',
    usualShare: 0,
    defence,
  };
}

/**
 * The build that keeps a troop's standing under the game's formula, as the bundled troops' do.
 * A troop has more defence than a gate, so the roll and the multiplier can meet both of its damages.
 */
export function buildOfTroop({
  health,
  damage,
  structureDamage,
  stepMs,
}: Version1Troop): BuildFigures {
  const hitShare = 1 - SHARED.defenceRate / SHARED.attackRate;
  const onTroops = (damage * POINTS_SCALE) / (hitShare * SHARED.intake);
  const onGates = structureDamage * STRUCTURE_DAMAGE_SCALE;
  const exact = clamp((onGates - onTroops) / (SHARED.defence - PLAIN_GATE_DEFENCE), 0.1, 1000);
  const rollAt = (share: number): number => SHARED.defence + Math.round((share * onTroops) / exact);
  return {
    ...SHARED,
    health: Math.ceil(health / 2),
    shield: health * 2,
    minDamage: rollAt(1 - DAMAGE_SPREAD),
    maxDamage: rollAt(1 + DAMAGE_SPREAD),
    multiplier: Math.round(100 * exact) / 100,
    stepMs,
  };
}
