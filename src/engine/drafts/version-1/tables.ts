import * as z from 'zod/mini';
import { identifier, label, table, wholeNumber } from '../../documents/fields';
import { listAt, valueAt, type DataSet } from '../values';

/** The tables whose shape has changed since version 1, as they shipped. What differs from these is a user's own. */
export const VERSION_1: DataSet = {
  'model.json': {
    tileCapacity: 3,
    sight: 6,
    defendLeash: 6,
    damageSpreadPercent: 25,
    areaSkillChancePercent: 25,
    areaSkillDamagePercent: 40,
    petDamagePercent: 12,
    teleporterPercent: 10,
    teleportCooldownSeconds: 20,
    allyTeleportCooldownSeconds: 12,
    allyTeleportSight: 14,
    partySize: 5,
    attackerWaveSeconds: 20,
    defenderWaveSeconds: 68,
    leastDeadSeconds: 10,
    gateSafeWithin: 7,
    gateOpenSeconds: 3,
    statueDamagePercent: 800,
    defenceThatHalves: 2000,
    healthPerDetourTile: 20000,
    towerDamage: 700,
    towerReach: 7,
    commanderSeconds: 10,
    insideTerrain: 'buildings',
    outsideTerrain: 'plains',
    cityApproach: 20,
  },
  'tactics.json': {
    teleportDetour: 12,
    ownGateDetour: 50,
    alternativeDetour: 40,
    raiderTeleporterPercent: 50,
    rallyDistance: 26,
    rallyDepth: 16,
    hopelessOddsPercent: 200,
    musterReadyPercent: 85,
    longestMusterSeconds: 150,
    throneGuardPercent: 34,
    behindGateDistance: 4,
    weights: {
      mainBreach: 3,
      flankBreach: 2,
      threatenedGate: 2,
      nextObjective: 2,
      exposedObjective: 6,
    },
    enemyTilesPerWeight: 8,
  },
  'classes.json': [
    {
      id: 'cavalry',
      name: 'Cavalry',
      health: 3600,
      damage: 190,
      structureDamage: 140,
      reach: 2,
      strikeMs: 1000,
      stepMs: 300,
      defence: { cavalry: 100, spears: 80, infantry: 115, ranged: 110 },
    },
    {
      id: 'spears',
      name: 'Spears',
      health: 3900,
      damage: 125,
      structureDamage: 140,
      reach: 3,
      strikeMs: 1000,
      stepMs: 500,
      defence: { cavalry: 150, spears: 100, infantry: 95, ranged: 85 },
    },
    {
      id: 'infantry',
      name: 'Infantry',
      health: 3600,
      damage: 140,
      structureDamage: 200,
      reach: 2,
      strikeMs: 1000,
      stepMs: 500,
      defence: { cavalry: 90, spears: 110, infantry: 100, ranged: 95 },
    },
    {
      id: 'ranged',
      name: 'Ranged',
      health: 2500,
      damage: 135,
      structureDamage: 90,
      reach: 6,
      strikeMs: 1200,
      stepMs: 500,
      defence: { cavalry: 75, spears: 110, infantry: 95, ranged: 100 },
    },
  ],
};

export const TABLES_SINCE_VERSION_1 = [
  'builds.json',
  'combat.json',
  'servers.json',
  'figures.json',
  'class-words.json',
  'roster-words.json',
];

const pace = wholeNumber(100, 10_000);

export const troopSchema = z.strictObject({
  id: identifier,
  name: label,
  health: wholeNumber(1, 1_000_000),
  damage: wholeNumber(0, 100_000),
  structureDamage: wholeNumber(0, 100_000),
  reach: wholeNumber(1),
  strikeMs: pace,
  stepMs: pace,
  defence: z.record(identifier, wholeNumber(10, 1000)),
});
export const troopsSchema = table(troopSchema, 'id');
export type Version1Troop = z.output<typeof troopSchema>;

/** Data files carry no version, so a table is known by a figure that is gone and by one that it lacks. */
export function isVersion1(file: string, value: unknown): boolean {
  const has = (...path: (string | number)[]): boolean => valueAt(value, path) !== undefined;
  switch (file) {
    case 'model.json':
      return has('defenderWaveSeconds') && !has('potions');
    case 'tactics.json':
      return has('weights', 'exposedObjective') && !has('summonsDistance');
    case 'classes.json':
      return listAt(value, []).some((_, row) => has(row, 'structureDamage')) && !has(0, 'kind');
    default:
      return false;
  }
}
