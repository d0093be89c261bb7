import * as z from 'zod/mini';
import { MAP_SIZE } from '../map/tiles';
import { alliance, count, price, second, typedArray } from './fields';

/** The map of deaths has a cell for each 2 × 2 tiles. */
export const HEAT_CELL = 2;
export const HEAT_SIZE = MAP_SIZE / HEAT_CELL;

const name = z.string();
const tally = z.object({ kills: count, losses: count, outlaws: count });

/** Of a group with named players, in the order of its parties. The names stay with their alliance. */
const players = z.array(z.object({ kills: count, losses: count }));

const allianceReport = z.object({
  name,
  ...tally.shape,
  captures: count,
  /** Included in `kills`. */
  towerKills: count,
  groups: z.array(z.object({ name, ...tally.shape, players: z.optional(players) })),
});

/** What is bought back starts again at level 0. */
const damage = z.object({
  name,
  /** "outer wall, centre". Older recordings lack it. */
  whereabouts: z.optional(name),
  remedy: z.enum(['repair', 'buy-back']),
  price,
});

/** "Forge at 3, 5", in the plan's coordinates, and what it costs to build again. */
const lostBuilding = z.object({ name, gold: count });

/** The after-action report, of a battle that is over or as far as it has come. */
export const reportSchema = z.object({
  seconds: second,
  hash: z.string(),
  winner: z.optional(alliance),
  alliances: z.array(allianceReport),
  bystanders: tally,
  /** Statues that were struck, and healed about as fast. */
  outhealed: z.array(z.object({ name, damage: count, healed: count })),
  /** The castle's bill. */
  damage: z.array(damage),
  damageTotal: price,
  /** A besieged city's bill, in its place. */
  lostBuildings: z.optional(z.array(lostBuilding)),
  /** HEAT_SIZE rows of HEAT_SIZE cells from the map's lower left, each HEAT_CELL tiles square. */
  deathsByCell: typedArray<Uint16Array>(Uint16Array, HEAT_SIZE * HEAT_SIZE * 2),
});

export type Report = z.output<typeof reportSchema>;
export type Tally = z.output<typeof tally>;
export type AllianceReport = z.output<typeof allianceReport>;
export type DamageReport = z.output<typeof damage>;
export type LostBuilding = z.output<typeof lostBuilding>;
