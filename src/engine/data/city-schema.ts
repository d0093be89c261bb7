import * as z from 'zod/mini';
import { colour, identifier, label, table, wholeNumber } from '../documents/fields';
import type { TablesOf } from './tables';

export const CITY_SIDES = ['+x', '-x', '+z', '-z'] as const;

const gold = wholeNumber(0);
/** Links name buildings and plots by this number, so it never changes and is never reused. */
const linkCode = wholeNumber(1, 10_000);
const lengthRange = z.strictObject({ min: wholeNumber(1), max: wholeNumber(1) });

const charter = z.strictObject({
  gold,
  nameLength: lengthRange,
  tagLength: lengthRange,
  kinds: z.array(label).check(z.minLength(1)),
  crests: table(z.strictObject({ id: identifier, name: label, colour }), 'id').check(
    z.minLength(1),
  ),
});

const land = z.strictObject({
  cornerstoneGold: gold,
  standWithin: z.number().check(z.gte(0)),
  buildingLimit: wholeNumber(0),
  radiusShape: z.enum(['circle', 'square']),
});

const plot = z.strictObject({
  id: identifier,
  code: linkCode,
  zone: label,
  x: z.int(),
  z: z.int(),
  gateSide: z.enum(CITY_SIDES),
});

const role = z.strictObject({
  id: identifier,
  name: label,
  build: z.enum(['yes', 'no', 'with-officers-flag']),
  plant: z.boolean(),
  raiseCityRank: z.boolean(),
});

const permissions = z.strictObject({
  officersMayBuild: z.boolean(),
  /** The first is the founder's. */
  roles: table(role, 'id').check(z.minLength(1)),
});

const cityRank = z.strictObject({
  radius: wholeNumber(1, 100),
  gold,
  /** The Hall rank that must stand before the city reaches this rank; 0 for none. */
  hallRank: wholeNumber(0),
  cornerstone: label,
});

const buildingRank = z.strictObject({
  width: wholeNumber(1, 32),
  depth: wholeNumber(1, 32),
  gold,
  cityRank: wholeNumber(1),
});

const building = z.strictObject({
  id: identifier,
  code: linkCode,
  name: label,
  category: z.enum(['hall', 'town', 'defence']),
  role: z.enum(['none', 'hall', 'wall', 'gate', 'tower', 'shrine', 'barracks']),
  ranks: z.array(buildingRank).check(z.minLength(1)),
  maxByCityRank: z.array(wholeNumber(0)),
  refundPercent: wholeNumber(0, 100),
  rubbleSeconds: wholeNumber(0),
  countGroup: z.nullable(identifier),
  rotatesTo: z.nullable(identifier),
  /** In a siege. Null for gates and shrines, which take the castle's figures. */
  health: z.nullable(wholeNumber(1)),
});

/** One file in the data folder for each key: `cityRanks` is `city-ranks.json`. */
export const cityTables = {
  charter,
  land,
  plots: table(plot, 'id', 'code').check(z.minLength(1)),
  permissions,
  cityRanks: z.array(cityRank).check(z.minLength(1), z.maxLength(20)),
  countGroups: table(z.strictObject({ id: identifier, name: label }), 'id'),
  buildings: table(building, 'id', 'code'),
};

export type CityRules = TablesOf<typeof cityTables>;
export type BuildingType = z.output<typeof building>;
export type Plot = z.output<typeof plot>;
