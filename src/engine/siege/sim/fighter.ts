import type { GameData } from '../../data/game-data';
import type { TroopClass } from '../../data/siege-schema';
import type { Group } from '../scenario';
import { MS_PER_TICK } from '../time';
import type { Arena } from './arena';

/** A player's figures, worked out once. Players who are alike share one. */
export interface Fighter {
  readonly maxHealth: number;
  readonly reach: number;
  readonly strikeTicks: number;
  readonly stepTicks: number;
  /** A blow's damage, at the victim's `victimRow` plus the terrain on which the victim stands. */
  readonly damage: Int32Array;
  readonly victimRow: number;
  readonly structureDamage: Int32Array;
  readonly areaSkill: boolean;
  readonly pets: boolean;
  readonly teleports: boolean;
}

/** One for each player of the group. */
export function fightersOf(arena: Arena, group: Group, ramPercent: number): Fighter[] {
  const { classes, terrains, model } = arena.data;
  const classRow = classes.findIndex(({ id }) => id === group.class);
  const troop = classes[classRow]!;
  const walker: Fighter = {
    maxHealth: troop.health,
    reach: troop.reach,
    strikeTicks: Math.round(troop.strikeMs / MS_PER_TICK),
    stepTicks: Math.round(troop.stepMs / MS_PER_TICK),
    damage: damageTable(arena.data, troop, group.strength),
    victimRow: classRow * terrains.length,
    structureDamage: structureDamageTable(arena, troop, group.strength, ramPercent),
    areaSkill: group.areaSkill,
    pets: group.pets,
    teleports: false,
  };
  const teleporter = { ...walker, teleports: true };
  const percent = group.teleporters ?? model.teleporterPercent;
  // Spread evenly through the group, so that as many parties as possible have one.
  return Array.from({ length: group.size }, (_, place) =>
    ((place + 1) * percent) % 100 < percent ? teleporter : walker,
  );
}

/** Both terrain modifiers are those of the tile on which the victim stands. */
function damageTable(
  { classes, terrains }: GameData,
  striker: TroopClass,
  strength: number,
): Int32Array {
  const blows = classes.flatMap((victim) =>
    terrains.map(({ attack, defence }) => {
      const force = striker.damage * strength * (100 + attack[striker.id]!);
      const guard = victim.defence[striker.id]! * (100 + defence[victim.id]!);
      return Math.round(force / guard);
    }),
  );
  return Int32Array.from(blows);
}

function structureDamageTable(
  { structures, data }: Arena,
  striker: TroopClass,
  strength: number,
  ramPercent: number,
): Int32Array {
  const { defenceThatHalves, statueDamagePercent } = data.model;
  return Int32Array.from(structures, ({ kind, defence }) => {
    const percent = kind === 'statue' ? statueDamagePercent : ramPercent;
    const force = striker.structureDamage * strength * percent * defenceThatHalves;
    return Math.round(force / (10_000 * (defenceThatHalves + defence)));
  });
}
