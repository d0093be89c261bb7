import type { SiegeRules } from '../../data/siege-rules';
import type { Character } from '../builds';
import { terrainRow } from '../map/drawing';
import { blowDamage, healthShare, lands, pastBarrier, shieldShare } from '../sim/blow';
import { fighterOf, PLAIN_OPTIONS, type Fighter } from '../sim/fighter';
import { randomWord, seedRandom } from '../sim/random';
import type { StructureStats } from '../upgrades';

export const DUEL_BLOWS = 10_000;

export interface Duel {
  hitShare: number;
  /** Of one landed hit, health and shield together. */
  damage: { min: number; mean: number; max: number };
  /** Without potions or heals. Infinity if the blows do nothing. */
  secondsToKill: number;
}

export interface DuelConditions extends Partial<
  Pick<Fighter, 'greaterDamage' | 'greaterDefence' | 'barrierPerMille'>
> {
  /** Where the victim stands, which matters to troops alone. */
  terrain?: string;
}

interface Victim {
  health: number;
  shield: number;
  /** What one hit takes from health and from shield, if it lands. */
  take: (luck: number) => [health: number, shield: number] | undefined;
}

/** One player strikes a victim who does not strike back. The dice are the same every time. */
export function duel(
  rules: SiegeRules,
  striker: Character,
  target: Character | StructureStats,
  conditions: DuelConditions = {},
): Duel {
  const fighter = fighterOf(rules, striker, PLAIN_OPTIONS);
  const victim =
    'figures' in target
      ? playerVictim(rules, fighter, fighterOf(rules, target, PLAIN_OPTIONS), conditions)
      : structureVictim(rules, fighter, target, conditions);
  const dice = { random: new Int32Array(1) };
  seedRandom(dice, 1);

  let [landed, toHealth, toBoth, min, max] = [0, 0, 0, Infinity, 0];
  for (let blow = 0; blow < DUEL_BLOWS; blow++) {
    const taken = victim.take(randomWord(dice));
    if (!taken) continue;
    const damage = taken[0] + taken[1];
    landed++;
    toHealth += taken[0];
    toBoth += damage;
    [min, max] = [Math.min(min, damage), Math.max(max, damage)];
  }
  if (landed === 0)
    return { hitShare: 0, damage: { min: 0, mean: 0, max }, secondsToKill: Infinity };

  // Health takes its share from the first hit, so it may run out before the shield does.
  const hits =
    landed * Math.min(victim.health / toHealth, (victim.health + victim.shield) / toBoth);
  const hitShare = landed / DUEL_BLOWS;
  const strikes = Math.max(Math.ceil(hits) / hitShare / fighter.hits, 1);
  return {
    hitShare,
    damage: { min, mean: toBoth / landed, max },
    secondsToKill: (strikes * striker.fighterClass.strikeMs) / 1000,
  };
}

function playerVictim(
  rules: SiegeRules,
  striker: Fighter,
  struck: Fighter,
  { greaterDamage = 0, greaterDefence = 0, barrierPerMille = 0, terrain }: DuelConditions,
): Victim {
  const { combat, model } = rules;
  const { armourDecrease, intake, victimRow } = struck;
  const defence = struck.defence + greaterDefence;
  const factor = striker.factors[victimRow + terrainRow(rules, terrain ?? model.outsideTerrain)]!;
  return {
    health: struck.maxHealth,
    shield: struck.maxShield,
    take(luck) {
      if (!lands(combat, striker, struck, luck)) return undefined;
      const damage = pastBarrier(
        blowDamage(combat, striker, greaterDamage, defence, armourDecrease, intake, factor, luck),
        barrierPerMille,
      );
      return [healthShare(combat, damage), shieldShare(combat, damage)];
    },
  };
}

function structureVictim(
  { combat }: SiegeRules,
  striker: Fighter,
  { maxHealth, defence }: StructureStats,
  { greaterDamage = 0 }: DuelConditions,
): Victim {
  return {
    health: maxHealth,
    shield: 0,
    take: (luck) => [blowDamage(combat, striker, greaterDamage, defence, 0, 1, 1, luck), 0],
  };
}
