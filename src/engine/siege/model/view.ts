import * as z from 'zod/mini';
import { errandSchema, ORDER_KINDS } from './command';
import { alliance, count, point, position, second, typedArray } from './fields';

const bytes = typedArray<Uint8Array>(Uint8Array);

const playerDetails = z.object({
  id: typedArray<Uint16Array>(Uint16Array),
  /** Tells apart those who share a tile. */
  seat: bytes,
  /** BYSTANDERS for those without a side. */
  alliance: bytes,
  group: bytes,
  healthPercent: bytes,
  activity: bytes,
  isTeleporter: bytes,
  isOutlaw: bytes,
  shieldPercent: z.optional(bytes),
  /** A row of the classes' table. */
  fighterClass: z.optional(bytes),
  /** The id of whom a player strikes, pushes or heals. With nobody, the player's own. */
  aimedAt: z.optional(typedArray<Uint16Array>(Uint16Array)),
});

/** The living, as parallel arrays, where they stood at the second `asOf`. */
const players = z.object({ asOf: second, x: bytes, y: bytes, details: z.optional(playerDetails) });

const structure = z.partial(
  z.object({
    standing: z.boolean(),
    health: count,
    maxHealth: count,
    open: z.boolean(),
    fellAt: second,
  }),
);

export const markerViewSchema = z.object({
  alliance,
  group: count,
  order: z.enum(ORDER_KINDS),
  ...position,
  builtIn: z.optional(z.boolean()),
});

const teleport = z.object({
  second,
  alliance: count,
  skill: z.enum(['teleport', 'ally']),
  from: point,
  to: point,
  /** The id of the closed gate that stopped it. */
  blockedBy: z.optional(count),
});

/** A catapult's, fired at `second`. */
const shot = z.object({ second, alliance, from: point, to: point });

const lifeStone = z.object({ alliance, ...position, healthPercent: count, ready: z.boolean() });

export const errandViewSchema = z.object({ alliance, command: errandSchema });

const group = z.object({
  alive: count,
  /** Its largest knot of players, and how many are in it. */
  knot: z.optional(z.object({ ...position, count })),
  /** The corners of its way to its marker, as tiles, in legs that a warp parts. Never in a replay. */
  way: z.optional(z.array(z.array(count))),
});

/** JSON has no undefined in a list. */
const holder = z.codec(z.nullable(count), z.optional(count), {
  decode: (value) => value ?? undefined,
  encode: (value) => value ?? null,
});

const crown = z.object({
  progressSeconds: count,
  locked: z.boolean(),
  /** The alliance that holds each switch, and last the crown. */
  holders: z.array(holder),
});

/**
 * A moment of a siege, as a screen draws it. Whatever the game's own feed does not tell is optional:
 * identity, health, enemies and the state of gates.
 */
export const viewSchema = z.object({
  /** Simulated time, with tenths. */
  second,
  players,
  /** One for each of the battlefield's structures, in its order. */
  structures: z.array(structure),
  markers: z.array(markerViewSchema),
  teleports: z.array(teleport),
  alliances: z.optional(z.array(z.object({ side: count, groups: z.array(group) }))),
  crown: z.optional(crown),
  shots: z.optional(z.array(shot)),
  lifeStones: z.optional(z.array(lifeStone)),
  errands: z.optional(z.array(errandViewSchema)),
  /** Set once the battle is over. */
  winner: z.optional(alliance),
});

export type SiegeView = z.output<typeof viewSchema>;
export type PlayersView = z.output<typeof players>;
export type StructureView = z.output<typeof structure>;
export type MarkerView = z.output<typeof markerViewSchema>;
export type TeleportView = z.output<typeof teleport>;
export type GroupView = z.output<typeof group>;
export type CrownView = z.output<typeof crown>;
export type ErrandView = z.output<typeof errandViewSchema>;
export type ShotView = z.output<typeof shot>;
export type LifeStoneView = z.output<typeof lifeStone>;
