import type { AlmanacRules } from '../data/almanac-rules';
import type { ArmyUnit } from '../data/almanac-schema';
import type { Terrain } from '../data/siege-schema';
import { groupBy, sumOf } from '../lists';
import { commanderAttack, type Stack } from './troops';

export interface AttackingStack extends Stack {
  skillPercent: number;
}

export interface Commander {
  unit: ArmyUnit;
  heroism: number;
  skillPercent: number;
}

export interface FieldBattle {
  terrain: Terrain;
  wallLevel: number;
  attackers: AttackingStack[];
  commanders: Commander[];
  attackBonusPercent: number;
  defenders: Stack[];
  /** The defending commanders' skills, each against one class of attacker. */
  defenceSkills: { against: string; percent: number }[];
  defenceBonusPercent: number;
}

/** What a stack or a commander adds to its side's score. */
export interface ScoreLine extends Stack {
  /** Of one fighter, before any percentage. */
  strength: number;
  terrainPercent: number;
  /** Skill and bonus together. */
  extraPercent: number;
  score: number;
}

interface AttackLine extends ScoreLine {
  isCommander: boolean;
}

export interface AttackScore {
  lines: AttackLine[];
  total: number;
}

/** The defence against one class, and that class's share of the attack. */
export interface DefenceAgainstClass {
  against: string;
  share: number;
  lines: ScoreLine[];
  total: number;
}

export interface DefenceScore {
  fronts: DefenceAgainstClass[];
  wallPercent: number;
  total: number;
}

export function attackScore(rules: AlmanacRules, battle: FieldBattle): AttackScore {
  const lineOf = (stack: AttackingStack, strength: number, isCommander: boolean): AttackLine => {
    const { fighter, count, skillPercent } = stack;
    const terrainPercent = battle.terrain.attack[fighter.class]!;
    const extraPercent = skillPercent + battle.attackBonusPercent;
    const score = (count * strength * (100 + terrainPercent + extraPercent)) / 100;
    return { fighter, count, strength, terrainPercent, extraPercent, score, isCommander };
  };
  const troops = battle.attackers.map((stack) => lineOf(stack, stack.fighter.attack, false));
  const commanders = battle.commanders.map(({ unit, heroism, skillPercent }) =>
    lineOf({ fighter: unit, count: 1, skillPercent }, commanderAttack(rules, unit, heroism), true),
  );
  const lines = troops.concat(commanders);
  return { lines, total: totalOf(lines) };
}

export function defenceScore(
  rules: AlmanacRules,
  battle: FieldBattle,
  attack: AttackScore,
): DefenceScore {
  const striking = attack.lines.filter(({ score }) => score > 0);
  const fronts = [...groupBy(striking, ({ fighter }) => fighter.class)].map(([against, force]) => {
    const lines = defenceLines(battle, against);
    return { against, share: totalOf(force) / attack.total, lines, total: totalOf(lines) };
  });
  const wallPercent = rules.wallLevels[battle.wallLevel]!.percent;
  const weighted = sumOf(fronts, ({ share, total }) => share * total);
  return { fronts, wallPercent, total: (weighted * (100 + wallPercent)) / 100 };
}

/** In defence the percentages multiply, where in attack they add. */
function defenceLines(battle: FieldBattle, against: string): ScoreLine[] {
  const skills = battle.defenceSkills.filter((skill) => skill.against === against);
  const extraPercent = sumOf(skills, ({ percent }) => percent) + battle.defenceBonusPercent;
  return battle.defenders.map(({ fighter, count }) => {
    const strength = fighter.defence[against]!;
    const terrainPercent = battle.terrain.defence[fighter.class]!;
    const score = (count * strength * (100 + terrainPercent) * (100 + extraPercent)) / 10_000;
    return { fighter, count, strength, terrainPercent, extraPercent, score };
  });
}

function totalOf(lines: readonly ScoreLine[]): number {
  return sumOf(lines, ({ score }) => score);
}
