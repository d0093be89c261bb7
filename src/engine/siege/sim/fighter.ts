import type { Character } from '../builds';
import type { FighterClass } from '../../data/fighter-schema';
import type { SiegeRules } from '../../data/siege-rules';
import type { Group } from '../model/forces';
import { MS_PER_TICK } from '../time';

/** Times that a tick cannot hold are kept in these parts of one, and the remainder is carried. */
export const TICK_PARTS = 1024;
/** A blow's luck has this many steps for whether it is critical or excellent. */
export const KIND_STEPS = 1024;
/** The server adds up an increase in floats that fall just short, so 1.45 times 40 is 57. */
const JUST_SHORT = 1 - 1e-7;

/** A player's figures, worked out once. Players who are alike share one. */
export interface Fighter {
  readonly classRow: number;
  readonly maxHealth: number;
  readonly maxShield: number;
  /** Below either of these, the player reaches for a potion. */
  readonly lowHealth: number;
  readonly lowShield: number;
  readonly defence: number;
  readonly defenceRate: number;
  readonly armourDecrease: number;
  readonly intake: number;

  readonly attackRate: number;
  readonly minDamage: number;
  readonly maxDamage: number;
  readonly leastDamage: number;
  readonly skillPower: number;
  readonly increase: number;
  readonly multiplier: number;
  readonly excellentBelow: number;
  readonly criticalBelow: number;
  readonly isSpell: boolean;
  /** Our factors on a blow, at the victim's `victimRow` plus the terrain on which the victim stands. */
  readonly factors: Float64Array;
  readonly victimRow: number;
  readonly structureFactor: number;

  readonly hits: number;
  readonly reach: number;
  readonly splash: number;
  /** An area skill hurts even a wizard in mid-teleport. */
  readonly isAreaSkill: boolean;
  readonly push: FighterClass['push'];
  /** In TICK_PARTS. */
  readonly strikeTime: number;
  readonly stepTime: number;
  readonly diagonalTime: number;

  readonly heal: number;
  readonly greaterDamage: number;
  readonly greaterDefence: number;
  readonly barrierPerMille: number;
  readonly summons: boolean;
  readonly teleports: boolean;
  readonly sweeps: boolean;
  readonly pets: boolean;
}

export interface FighterOptions extends Pick<Group, 'strength' | 'areaSkill' | 'pets'> {
  teleports: boolean;
  areaSkillsHitAll: boolean;
}

export const PLAIN_OPTIONS: FighterOptions = {
  strength: 100,
  areaSkill: false,
  pets: false,
  teleports: false,
  areaSkillsHitAll: false,
};

export function fighterOf(
  rules: SiegeRules,
  { fighterClass, figures }: Character,
  options: FighterOptions,
): Fighter {
  const { combat, model } = rules;
  const { energy, agility, excellentChance, criticalChance } = figures;
  const classRow = rules.classes.indexOf(fighterClass);
  const timeOf = (ms: number): number => Math.round((ms * TICK_PARTS) / MS_PER_TICK);
  const support = (base: number, energyPerPoint: number): number =>
    fighterClass.talent === 'support' ? base + Math.floor(energy / energyPerPoint) : 0;
  const barrierPercent =
    combat.barrierBasePercent +
    agility / combat.barrierAgilityPerPercent +
    energy / combat.barrierEnergyPerPercent;
  return {
    classRow,
    maxHealth: figures.health,
    maxShield: figures.shield,
    lowHealth: Math.floor((figures.health * model.potionBelowPercent) / 100),
    lowShield: Math.floor((figures.shield * model.potionBelowPercent) / 100),
    defence: figures.defence,
    defenceRate: figures.defenceRate,
    armourDecrease: figures.armourDecrease,
    intake: figures.intake,
    attackRate: figures.attackRate,
    minDamage: figures.minDamage,
    maxDamage: figures.maxDamage,
    leastDamage: Math.floor(figures.level / combat.levelsPerLeastDamage),
    skillPower: figures.skillPower,
    increase: 1 + (figures.increase - 1) * JUST_SHORT,
    multiplier: figures.multiplier,
    excellentBelow: Math.round(KIND_STEPS * excellentChance),
    criticalBelow: Math.round(
      KIND_STEPS * (excellentChance + (1 - excellentChance) * criticalChance),
    ),
    isSpell: fighterClass.spell,
    factors: factorsOf(rules, fighterClass, options.strength),
    victimRow: classRow * rules.terrains.length,
    structureFactor: options.strength / 100,
    hits: fighterClass.hits,
    reach: fighterClass.reach,
    splash: Math.max(fighterClass.splash, options.areaSkillsHitAll ? fighterClass.area : 0),
    isAreaSkill: fighterClass.area > 0,
    push: fighterClass.push,
    strikeTime: timeOf(fighterClass.strikeMs),
    stepTime: timeOf(figures.stepMs),
    diagonalTime: timeOf(figures.stepMs * Math.SQRT2),
    heal: support(combat.healBase, combat.healEnergyPerPoint),
    greaterDamage: support(combat.greaterDamageBase, combat.greaterDamageEnergyPerPoint),
    greaterDefence: support(combat.greaterDefenceBase, combat.greaterDefenceEnergyPerPoint),
    barrierPerMille:
      fighterClass.talent === 'teleport' ? Math.min(Math.round(10 * barrierPercent), 1000) : 0,
    summons: fighterClass.talent === 'summon',
    teleports: options.teleports,
    sweeps: options.areaSkill,
    pets: options.pets,
  };
}

/** The same player with no skill. A skill adds its power to the least damage, and half as much again to the most. */
export function withoutSkill(fighter: Fighter): Fighter {
  return {
    ...fighter,
    minDamage: Math.max(fighter.minDamage - fighter.skillPower, 0),
    maxDamage: Math.max(fighter.maxDamage - Math.floor(1.5 * fighter.skillPower), 0),
    multiplier: 1,
  };
}

/** Both terrain modifiers are those of the tile on which the victim stands. */
function factorsOf(
  { classes, terrains }: SiegeRules,
  striker: FighterClass,
  strength: number,
): Float64Array {
  const modifier = (figures: Record<string, number>, { id, kind }: FighterClass): number =>
    100 + (kind === 'troop' ? figures[id]! : 0);
  const factors = classes.flatMap((victim) =>
    terrains.map(({ attack, defence }) => {
      const guard = (victim.defence[striker.id] ?? 100) * modifier(defence, victim);
      return (strength * modifier(attack, striker)) / guard;
    }),
  );
  return Float64Array.from(factors);
}
