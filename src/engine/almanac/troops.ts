import type { AlmanacRules } from '../data/almanac-rules';
import type { Creature, ArmyUnit } from '../data/almanac-schema';

export type Troop = ArmyUnit | Creature;

export interface Stack {
  fighter: Troop;
  count: number;
}

/** What one line of an army names: a unit, a creature, or a group whose mix is unknown. */
export interface TroopKind {
  id: string;
  name: string;
  /** The name of its race or creature group. */
  family: string;
  members: Troop[];
}

export function troopKinds({ races, units, creatureGroups, creatures }: AlmanacRules): TroopKind[] {
  const alone = (fighters: Troop[], family: string): TroopKind[] =>
    fighters.map((fighter) => ({ id: fighter.id, name: fighter.name, family, members: [fighter] }));
  const ofRaces = races.flatMap(({ id, name }) => {
    const members = units.filter(({ race }) => race === id);
    return alone(members, name);
  });
  const ofGroups = creatureGroups.flatMap(({ id, name }) => {
    const members = creatures.filter(({ group }) => group === id);
    return [{ id, name, family: name, members }, ...alone(members, name)];
  });
  return [...ofRaces, ...ofGroups];
}

/** Shares a count among a kind's members. The first take what is left over. */
export function evenMix({ members }: TroopKind, count: number): Stack[] {
  return members.map((fighter, place) => ({
    fighter,
    count: Math.ceil(Math.max(0, count - place) / members.length),
  }));
}

export function commanderAttack(
  { almanac }: AlmanacRules,
  unit: ArmyUnit,
  heroism: number,
): number {
  return unit.attack * (1 + (almanac.heroismPercentPerLevel * heroism) / 100);
}

export function attackPerGold({ attack, upkeep }: ArmyUnit): number {
  return attack / upkeep;
}
