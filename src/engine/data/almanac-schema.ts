import * as z from 'zod/mini';
import { identifier, label, table, wholeNumber } from '../documents/fields';
import type { TablesOf } from './tables';

export const RESOURCES = ['wood', 'clay', 'iron', 'stone'] as const;

const named = z.strictObject({ id: identifier, name: label });
/** The number in the game's icon markup: 77 in `[@i=5|77]`, 112 in `[@c=112]`. */
const token = wholeNumber(1, 100_000);
const strength = wholeNumber(1, 10_000);
const hour = z.nullable(wholeNumber(0, 23));
const resource = z.enum(RESOURCES);
const hourly = wholeNumber(0, 1_000_000);
const advice = z.nullable(z.string().check(z.minLength(1), z.maxLength(400)));

const almanac = z.strictObject({
  /** What each level of Heroism adds to a commander's attack. */
  heroismPercentPerLevel: wholeNumber(0, 10_000),
  mostHeroism: wholeNumber(0, 100),
  /** What each further key building gives, of what the one before gave. */
  nextCopyPercent: wholeNumber(0, 100),
  /** The geomancy spell that the specialisations tool starts with. */
  usualSpellPercent: wholeNumber(1, 100),
});

const fighting = {
  class: identifier,
  attack: strength,
  /** By the attacker's class. */
  defence: z.record(identifier, strength),
};

const unit = z.strictObject({
  ...named.shape,
  token,
  race: identifier,
  tier: wholeNumber(1, 10),
  ...fighting,
  /** Squares an hour. */
  speed: wholeNumber(1, 1000),
  /** Gold an hour. */
  upkeep: wholeNumber(1, 1000),
  /** Recommended for hunting creatures. */
  hunter: z.boolean(),
});

const creature = z.strictObject({ ...named.shape, token, group: identifier, ...fighting });

const wallLevel = z.strictObject({ level: wholeNumber(0, 100), percent: wholeNumber(0, 1000) });

const gearSet = z.strictObject({ ...named.shape, terrains: z.array(identifier) });

const gearPiece = z.strictObject({
  set: identifier,
  name: label,
  token,
  /** Null for every race. */
  race: z.nullable(identifier),
});

/** One herb on one tile. A null condition does not apply. */
const herbSite = z.strictObject({
  tile: label,
  herb: label,
  climate: z.nullable(label),
  season: z.nullable(z.enum(['spring', 'summer', 'autumn', 'winter'])),
  fromHour: hour,
  toHour: hour,
});

/** The population that an account needs before it gains this town. */
const townPopulation = z.strictObject({ town: wholeNumber(2, 1000), total: wholeNumber(1) });

/** The resources are hourly upkeep, which is known for key buildings only. */
const townBuilding = z.strictObject({
  ...named.shape,
  population: wholeNumber(0, 100_000),
  wood: hourly,
  clay: hourly,
  iron: hourly,
  stone: hourly,
});

const specialisation = z.strictObject({
  ...named.shape,
  foodPlots: wholeNumber(0, 25),
  otherPlots: wholeNumber(0, 25),
  resource,
  orResource: z.nullable(resource),
  keyBuilding: identifier,
  /** Null for no limit. */
  mostCopies: z.nullable(wholeNumber(1, 25)),
  /** Whether key buildings cut troop upkeep or strengthen a spell. */
  effect: z.enum(['upkeep', 'spell', 'none']),
  firstCopyPercent: wholeNumber(0, 1000),
  /** The source gives no percentage, so it is taken from a like city. */
  inferred: z.boolean(),
  advice,
});

const specialisationBuilding = z.strictObject({
  specialisation: identifier,
  building: identifier,
  orBuilding: z.nullable(identifier),
  onlyRace: z.nullable(identifier),
  exceptRace: z.nullable(identifier),
  optional: z.boolean(),
  /** An optional building starts ticked from this many key buildings; with null, never. */
  advisedFromCopies: z.nullable(wholeNumber(1, 25)),
  advice,
});

/** One file in the data folder for each key. Terrains, classes and size labels are the siege's. */
export const almanacTables = {
  almanac,
  races: table(named, 'id').check(z.minLength(1)),
  units: table(unit, 'id').check(z.minLength(1)),
  creatureGroups: table(named, 'id').check(z.minLength(1)),
  creatures: table(creature, 'id'),
  wallLevels: z.array(wallLevel).check(z.minLength(1)),
  gearSets: table(gearSet, 'id'),
  gear: z.array(gearPiece),
  herbs: z.array(herbSite),
  townPopulations: z.array(townPopulation).check(z.minLength(1)),
  townBuildings: table(townBuilding, 'id'),
  specialisations: table(specialisation, 'id').check(z.minLength(1)),
  specialisationBuildings: z.array(specialisationBuilding),
};

export type AlmanacTables = TablesOf<typeof almanacTables>;
export type ArmyUnit = z.output<typeof unit>;
export type Creature = z.output<typeof creature>;
export type GearPiece = z.output<typeof gearPiece>;
export type HerbSite = z.output<typeof herbSite>;
export type TownBuilding = z.output<typeof townBuilding>;
export type Specialisation = z.output<typeof specialisation>;
export type Resource = (typeof RESOURCES)[number];
