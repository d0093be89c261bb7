import type { Hunt } from '../../engine/almanac/hunt';
import type { Commander, FieldBattle } from '../../engine/almanac/scores';
import { ANY_LOSSES } from '../../engine/almanac/solver';
import { fieldClasses } from '../../engine/almanac/terrain';
import { evenMix, troopKinds, type Stack, type TroopKind } from '../../engine/almanac/troops';
import type { AlmanacRules } from '../../engine/data/almanac-rules';
import type { ArmyUnit } from '../../engine/data/almanac-schema';
import type { Terrain } from '../../engine/data/siege-schema';
import type { ToolForm } from './address';
import {
  columns,
  many,
  numberIn,
  rowIn,
  wordIn,
  type ToolInput,
  type ToolInputs,
  type ListInput,
} from './inputs';
import { COUNT, sizesOf, type Size } from './table-forms';

export const PERCENT = { min: 0, max: 1000, decimals: true, percent: true };
export const LOSSES = { min: 1, max: ANY_LOSSES, decimals: true, percent: true };

/** What a field battle and a hunt both ask for. */
export interface FightValues {
  terrain: Terrain;
  wall: number;
  commanders: Commander[];
  attackBonus: number;
  skills: FieldBattle['defenceSkills'];
  defenceBonus: number;
}

export interface TroopRow {
  kind: TroopKind;
  count: number;
  /** In attack. A defending stack keeps it unused, for when the troops are swapped back. */
  skillPercent: number;
}

export interface BattleValues extends FightValues {
  attackers: TroopRow[];
  defenders: TroopRow[];
}

export interface EnemyRow {
  kind: TroopKind;
  size: Size | number;
}

export interface HuntValues extends FightValues {
  enemy: EnemyRow[];
  unit: ArmyUnit;
  skill: number;
  losses: number;
}

/** A form whose lists also say what a new row starts as. */
export type ArmyForm<Values> = ToolForm<Values> & {
  inputs: { [Name in keyof Values]: Values[Name] extends (infer Row)[] ? ListInput<Row> : unknown };
};

function fieldInputs(rules: AlmanacRules): ArmyForm<FightValues>['inputs'] {
  const { mostHeroism } = rules.almanac;
  const commander = columns({
    unit: rowIn(rules.units, 'knight'),
    heroism: numberIn({ min: 0, max: mostHeroism }, mostHeroism),
    skillPercent: numberIn(PERCENT),
  });
  const against = wordIn(fieldClasses(rules).map(({ id }) => id));
  return {
    terrain: rowIn(rules.terrains, 'plains'),
    wall: numberIn({ min: 0, max: rules.wallLevels.length - 1 }),
    commanders: many(commander, []),
    attackBonus: numberIn(PERCENT),
    skills: many(columns({ against, percent: numberIn(PERCENT, 10) }), []),
    defenceBonus: numberIn(PERCENT),
  };
}

export function battleForm(rules: AlmanacRules): ArmyForm<BattleValues> {
  const kinds = troopKinds(rules);
  const troops = (usualId: string, count: number): ToolInputs<TroopRow> => ({
    kind: rowIn(kinds, usualId),
    count: numberIn(COUNT, count),
    skillPercent: numberIn(PERCENT),
  });
  const attacker = columns(troops('knight', 500));
  const defender = columns({
    ...troops('pikeman', 1000),
    skillPercent: { ...numberIn(PERCENT), write: (percent) => String(percent || '') },
  });
  return {
    tool: 'battle',
    inputs: {
      ...fieldInputs(rules),
      attackers: many(attacker, [attacker.usual]),
      defenders: many(defender, [defender.usual]),
    },
  };
}

export function huntForm(rules: AlmanacRules): ArmyForm<HuntValues> {
  const count = numberIn(COUNT, 300);
  const label = rowIn(sizesOf(rules), 'horde');
  const size: ToolInput<Size | number> = {
    usual: label.usual ?? count.usual,
    read: (text) => count.read(text) ?? label.read(text),
    write: (value) => (typeof value === 'number' ? count.write(value) : label.write(value)),
  };
  const enemy = columns({ kind: rowIn(troopKinds(rules), 'giant-rats'), size });
  return {
    tool: 'hunt',
    inputs: {
      ...fieldInputs(rules),
      enemy: many(enemy, [enemy.usual]),
      unit: rowIn(rules.units, 'knight'),
      skill: numberIn(PERCENT),
      losses: numberIn(LOSSES, ANY_LOSSES),
    },
  };
}

function fieldOf(values: FightValues): Omit<FieldBattle, 'attackers' | 'defenders'> {
  return {
    terrain: values.terrain,
    wallLevel: values.wall,
    commanders: values.commanders,
    attackBonusPercent: values.attackBonus,
    defenceSkills: values.skills,
    defenceBonusPercent: values.defenceBonus,
  };
}

export function battleOf(values: BattleValues): FieldBattle {
  return {
    ...fieldOf(values),
    attackers: values.attackers.flatMap(({ kind, count, skillPercent }) =>
      evenMix(kind, count).map((stack) => ({ ...stack, skillPercent })),
    ),
    defenders: values.defenders.flatMap(({ kind, count }) => evenMix(kind, count)),
  };
}

export function swapped(values: BattleValues): BattleValues {
  return { ...values, attackers: values.defenders, defenders: values.attackers };
}

export function huntOf(values: HuntValues): Hunt {
  const enemy = values.enemy.map(({ kind, size }) =>
    typeof size === 'number' ? { kind, min: size, max: size } : { ...size, kind },
  );
  return { ...fieldOf(values), enemy, skillPercent: values.skill, lossPercent: values.losses };
}

/** The rows that give this battle's armies. Undefined if they are more than a form takes. */
export function armyRowsOf(
  rules: AlmanacRules,
  battle: FieldBattle,
): Pick<BattleValues, 'attackers' | 'defenders'> | undefined {
  const kinds = troopKinds(rules);
  const rowOf = (stack: Stack): TroopRow => ({
    skillPercent: 0,
    ...stack,
    kind: kinds.find(({ id }) => id === stack.fighter.id)!,
  });
  const rows = { attackers: battle.attackers.map(rowOf), defenders: battle.defenders.map(rowOf) };
  const { attackers, defenders } = battleForm(rules).inputs;
  const fits =
    attackers.read(attackers.write(rows.attackers)) &&
    defenders.read(defenders.write(rows.defenders));
  return fits && rows;
}
