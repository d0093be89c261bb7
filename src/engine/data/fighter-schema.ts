import * as z from 'zod/mini';
import { identifier, label, table, wholeNumber } from '../documents/fields';
import { source } from './figure-schema';

/** The furthest that anything sees or shoots: the simulator keeps 17 tiles of sight in a row of bits. */
export const FURTHEST_SIGHT = 8;
export const TIERS = ['modest', 'strong', 'elite'] as const;
export const DEFAULT_TIER = 'strong';

export const between = (min: number, max: number): z.ZodMiniNumber =>
  z.number().check(z.gte(min), z.lte(max));
const points = wholeNumber(0, 10_000_000);
export const percent = wholeNumber(0, 100);
export const seconds = wholeNumber(1, 3600);
const milliseconds = wholeNumber(100, 10_000);
const tiles = wholeNumber(0, FURTHEST_SIGHT);
const divisor = wholeNumber(1, 100_000);

/** How a class fights. Its tiers' figures are builds. */
const fighterClass = z.strictObject({
  id: identifier,
  name: label,
  /** As in "3 elves". Left out, the name with an s. */
  plural: z.optional(label),
  /** The terrain table applies to troops alone. */
  kind: z.enum(['game', 'troop']),
  source,
  skill: label,
  reach: wholeNumber(1, FURTHEST_SIGHT),
  strikeMs: milliseconds,
  hits: wholeNumber(1, 10),
  /** Tiles round the target that are always struck too. */
  splash: wholeNumber(0, 3),
  /** Above 0 for an area skill: the tiles that it covers, on a server where it hurts all in them. */
  area: wholeNumber(0, 3),
  spell: z.boolean(),
  push: z.enum(['none', 'aside', 'away']),
  /** A teleporter also has Soul Barrier, and a supporter buffs and heals. */
  talent: z.enum(['none', 'teleport', 'support', 'summon']),
  /** Its share of a force of which only the headcount is known, in percent. */
  usualShare: percent,
  /** In percent, by the striker's class: 200 halves a blow, and a class left out has 100. */
  defence: z.record(identifier, wholeNumber(10, 1000)),
});

/** What the server works out for a character. The damage includes the skill's power. */
export const buildFigures = z.strictObject({
  level: wholeNumber(1, 100_000),
  health: wholeNumber(1, 10_000_000),
  shield: points,
  defence: points,
  attackRate: wholeNumber(1, 100_000_000),
  defenceRate: wholeNumber(0, 100_000_000),
  minDamage: points,
  maxDamage: points,
  skillPower: points,
  multiplier: between(0.01, 1000),
  increase: between(0.01, 100),
  intake: between(0.01, 10),
  armourDecrease: between(0, 1),
  criticalChance: between(0, 1),
  excellentChance: between(0, 1),
  stepMs: between(100, 10_000),
  agility: wholeNumber(0, 100_000),
  energy: wholeNumber(0, 100_000),
});

const build = z.strictObject({
  id: identifier,
  class: identifier,
  tier: z.enum(TIERS),
  source,
  ...buildFigures.shape,
});

/** What the game fixes of a fight. */
const combat = z.strictObject({
  leastHitPercent: percent,
  excellentPercent: wholeNumber(100, 1000),
  levelsPerLeastDamage: divisor,
  shieldSharePercent: percent,
  respawnSeconds: seconds,
  partySize: wholeNumber(1, 100),
  healthPotionPercent: percent,
  shieldPotionPercent: percent,
  potionCooldownMs: milliseconds,
  blessPercent: wholeNumber(100, 1000),
  blessSeconds: seconds,
  buffRange: tiles,
  buffSeconds: seconds,
  healBase: points,
  healEnergyPerPoint: divisor,
  greaterDamageBase: points,
  greaterDamageEnergyPerPoint: divisor,
  greaterDefenceBase: points,
  greaterDefenceEnergyPerPoint: divisor,
  barrierBasePercent: percent,
  barrierAgilityPerPercent: divisor,
  barrierEnergyPerPercent: divisor,
  teleportMs: milliseconds,
  summonsSeconds: seconds,
  summonsWithin: tiles,
  earthshakeTiles: tiles,
  catapultWorkedWithin: tiles,
  catapultFlightMs: milliseconds,
  catapultBlastWithin: tiles,
  lifeStoneReadySeconds: seconds,
  lifeStoneHealPercent: percent,
  lifeStoneWithin: tiles,
});

/** The rules in which servers differ. */
export const serverSwitches = z.strictObject({
  statuesLock: z.boolean(),
  masterTakesCrown: z.boolean(),
  interruptionClears: z.boolean(),
  respawnAtStone: z.boolean(),
  areaSkillsHitAll: z.boolean(),
  gatesBlockTeleports: z.boolean(),
});

const server = z.strictObject({ id: identifier, name: label, source, ...serverSwitches.shape });

export const fighterTables = {
  classes: table(fighterClass, 'id').check(z.minLength(1), z.maxLength(255)),
  builds: table(build, 'id').check(z.minLength(1)),
  combat,
  servers: table(server, 'id').check(z.minLength(1)),
};

export type Tier = (typeof TIERS)[number];
export type FighterClass = z.output<typeof fighterClass>;
export type BuildFigures = z.output<typeof buildFigures>;
export type CombatRules = z.output<typeof combat>;
export type ServerSwitches = z.output<typeof serverSwitches>;
