import * as z from 'zod/mini';
import { colour, identifier, label, table, wholeNumber } from '../documents/fields';
import { castleSchema } from './castle-schema';
import { between, fighterTables, FURTHEST_SIGHT, percent, seconds } from './fighter-schema';

export const MOST_ON_A_TILE = 4;
export const MOST_MARKER_SLOTS = 8;
export const MOST_POTIONS = 10_000;
export const SLOWEST_REACTION_MS = 10_000;

const tiles = wholeNumber(1, FURTHEST_SIGHT);
/** Factors on a guess, between which the odds try it. */
const lowEnd = between(0, 1);
const highEnd = between(1, 100);
const zen = wholeNumber(0);
const structureId = z.enum(['gate', 'statue']);

/** What the game fixes. */
const siege = z.strictObject({
  battleMinutes: wholeNumber(1, 24 * 60),
  markerSlots: wholeNumber(1, MOST_MARKER_SLOTS),
  orderIntervalMs: wholeNumber(0, 60_000),
  snapshotSeconds: seconds,
  snapshotPlayers: wholeNumber(0, 10_000),
  teleportRange: wholeNumber(1, 20),
  allyTeleportRange: wholeNumber(1, 20),
  holdWithin: wholeNumber(0, 5),
  captureSeconds: seconds,
  regenSeconds: seconds,
  /** The tiles that a closed gate blocks, around its position. */
  gateArea: z.strictObject({
    left: wholeNumber(0, 10),
    right: wholeNumber(0, 10),
    below: wholeNumber(0, 10),
    above: wholeNumber(0, 10),
  }),
});

/** What we guess about players. figures.json explains each figure. */
const model = z.strictObject({
  tileCapacity: wholeNumber(1, MOST_ON_A_TILE),
  sight: tiles,
  defendLeash: wholeNumber(0, 100),
  areaSkillChancePercent: percent,
  areaSkillDamagePercent: percent,
  petDamagePercent: percent,
  teleportCooldownSeconds: seconds,
  allyTeleportCooldownSeconds: seconds,
  allyTeleportSight: wholeNumber(1, 100),
  gateSafeWithin: tiles,
  gateOpenSeconds: seconds,
  healthPerDetourTile: wholeNumber(1),
  towerDamage: wholeNumber(0, 100_000),
  towerReach: tiles,
  commanderSeconds: seconds,
  insideTerrain: identifier,
  outsideTerrain: identifier,
  cityApproach: wholeNumber(1, 100),
  potions: wholeNumber(0, MOST_POTIONS),
  fewestPotionsFactor: lowEnd,
  mostPotionsFactor: highEnd,
  potionBelowPercent: percent,
  reactionMs: wholeNumber(0, SLOWEST_REACTION_MS),
  quickestReactionFactor: lowEnd,
  slowestReactionFactor: highEnd,
  focusPercent: percent,
  leastFocusFactor: lowEnd,
  mostFocusFactor: highEnd,
  busyFightPercent: percent,
  healBelowPercent: percent,
  summonsPauseSeconds: seconds,
  lifeStoneHealth: wholeNumber(1),
  cityRespawnSeconds: seconds,
  sackedPercent: wholeNumber(1, 100),
  standardSiege: z.strictObject({
    minutes: wholeNumber(1, 120),
    ramPercent: wholeNumber(1, 1000),
    garrison: wholeNumber(1, 200),
    meleeClass: identifier,
    rangedClass: identifier,
    rangedPercent: percent,
  }),
});

const distance = wholeNumber(1, 200);
const weight = wholeNumber(0, 100);

/** How players choose their way, and the built-in commander its orders. Distances are in tiles. */
const tactics = z.strictObject({
  teleportDetour: distance,
  ownGateDetour: distance,
  alternativeDetour: distance,
  raiderTeleporterPercent: percent,
  summonsDistance: distance,
  rallyDistance: distance,
  rallyDepth: distance,
  hopelessOddsPercent: wholeNumber(100, 10_000),
  musterReadyPercent: percent,
  longestMusterSeconds: seconds,
  throneGuardPercent: percent,
  behindGateDistance: distance,
  weights: z.strictObject({
    mainBreach: weight,
    flankBreach: weight,
    threatenedGate: weight,
  }),
  enemyTilesPerWeight: wholeNumber(1, 1000),
});

const modifiers = z.record(identifier, wholeNumber(-90, 500));
const terrain = z.strictObject({
  id: identifier,
  name: label,
  colour,
  attack: modifiers,
  defence: modifiers,
});

const structure = z.strictObject({
  id: structureId,
  name: label,
  buyBackZen: zen,
  repairZenPerPoint: zen,
  repairZenPerLevel: zen,
});

const upgrade = z.strictObject({
  structure: structureId,
  stat: z.enum(['life', 'defence', 'regen']),
  level: wholeNumber(0, 100),
  value: wholeNumber(0),
  /** The price of the step up to this level. */
  jewels: wholeNumber(0),
  zen,
});

const sizeLabel = z.strictObject({
  name: label,
  min: wholeNumber(1),
  max: z.nullable(wholeNumber(1)),
});

export const siegeTables = {
  siege,
  model,
  tactics,
  ...fighterTables,
  terrains: table(terrain, 'id').check(z.minLength(1), z.maxLength(255)),
  structures: table(structure, 'id').check(z.minLength(2)),
  upgrades: z.array(upgrade),
  sizeLabels: table(sizeLabel, 'name'),
  castle: castleSchema,
};

export type Terrain = z.output<typeof terrain>;
export type Upgrade = z.output<typeof upgrade>;
