import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { openDocument } from '../../../documents/document';
import { wholeNumber } from '../../../documents/fields';
import type { Report } from '../../analysis/report';
import type { SiegeView } from '../../model/view';
import type { BattleEvent } from '../../model/event';
import { HEAT_SIZE } from '../../model/report';
import type { Battlefield } from '../../map/battlefield';
import { MAP_SIZE, TILE_COUNT } from '../../map/tiles';
import { ORDER_KINDS } from '../../model/command';
import { MOST_ALLIANCES, MOST_MINUTES } from '../../model/fields';
import { scenarioKind, type Scenario } from '../../scenario';

// The engine's values as JSON. Recordings keep them, so a change here needs a new recording version.

/** A typed array as base64. With a fixed size, it is deflated too. */
function packed<Values extends Uint8Array | Uint16Array>(
  View: new (buffer: ArrayBuffer) => Values,
  deflatedBytes?: number,
): z.ZodMiniType<Values, string> {
  return z.codec(z.string(), z.custom<Values>(), {
    decode(text) {
      const bytes = strToU8(atob(text), true);
      if (!deflatedBytes) return new View(bytes.buffer);
      const out = new Uint8Array(deflatedBytes);
      inflateSync(bytes, { out });
      return new View(out.buffer);
    },
    encode({ buffer, byteOffset, byteLength }) {
      const bytes = new Uint8Array(buffer, byteOffset, byteLength);
      return btoa(strFromU8(deflatedBytes ? deflateSync(bytes) : bytes, true));
    },
  });
}

export const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const second = z.number().check(z.gte(0), z.lte(MOST_MINUTES * 60));
export const alliance = wholeNumber(0, MOST_ALLIANCES - 1);
export const price = z.object({ zen: count, jewels: count });

const coordinate = wholeNumber(0, MAP_SIZE - 1);
const position = { x: coordinate, y: coordinate };
const point = z.object(position);
/** A gate's area may reach past the edge of the map. */
const edge = wholeNumber(-MAP_SIZE, 2 * MAP_SIZE);
const rect = z.object({ left: edge, bottom: edge, right: edge, top: edge });
const bytes = packed<Uint8Array>(Uint8Array);
const order = { alliance, group: count, order: z.enum(ORDER_KINDS), ...position };

export const scenario = z.codec(z.unknown(), z.custom<Scenario>(), {
  decode: (value) => openDocument(scenarioKind, "The feed's scenario", value),
  encode: (value) => value,
});

export const battlefield: z.ZodMiniType<Battlefield> = z.object({
  bounds: rect,
  surface: packed<Uint8Array>(Uint8Array, TILE_COUNT),
  terrain: packed<Uint8Array>(Uint8Array, TILE_COUNT),
  structures: z.array(
    z.object({
      kind: z.enum(['gate', 'statue', 'tower', 'wall', 'building']),
      id: count,
      name: z.string(),
      ...position,
      wall: z.optional(z.string()),
      area: rect,
      solid: z.boolean(),
      health: z.optional(count),
      building: z.optional(
        z.object({ type: z.string(), x: z.int(), z: z.int(), rank: z.optional(count) }),
      ),
    }),
  ),
  switches: z.array(point),
  crown: point,
  warps: z.array(z.object({ from: rect, to: rect })),
  attackerSpawn: rect,
  defenderSpawn: rect,
  approximate: z.boolean(),
});

const optionalAlliance = z.codec(z.nullable(count), z.optional(count), {
  decode: (value) => value ?? undefined,
  encode: (value) => value ?? null,
});

export const view: z.ZodMiniType<SiegeView> = z.object({
  second,
  players: z.object({
    asOf: second,
    x: bytes,
    y: bytes,
    details: z.optional(
      z.object({
        id: packed<Uint16Array>(Uint16Array),
        seat: bytes,
        alliance: bytes,
        group: bytes,
        healthPercent: bytes,
        activity: bytes,
        isTeleporter: bytes,
        isOutlaw: bytes,
      }),
    ),
  }),
  structures: z.array(
    z.partial(
      z.object({
        standing: z.boolean(),
        health: count,
        maxHealth: count,
        open: z.boolean(),
        fellAt: second,
      }),
    ),
  ),
  markers: z.array(z.object({ ...order, builtIn: z.optional(z.boolean()) })),
  teleports: z.array(
    z.object({
      second,
      alliance: count,
      skill: z.enum(['teleport', 'ally']),
      from: point,
      to: point,
      blockedBy: z.optional(count),
    }),
  ),
  alliances: z.optional(
    z.array(
      z.object({
        side: count,
        groups: z.array(
          z.object({ alive: count, knot: z.optional(z.object({ ...position, count })) }),
        ),
      }),
    ),
  ),
  crown: z.optional(
    z.object({ progressSeconds: count, locked: z.boolean(), holders: z.array(optionalAlliance) }),
  ),
  winner: z.optional(alliance),
});

export const battleEvent: z.ZodMiniType<BattleEvent> = z.discriminatedUnion('kind', [
  z.object({ second, kind: z.literal('order'), ...order, builtIn: z.boolean() }),
  z.object({ second, kind: z.literal('released'), alliance, group: count }),
  z.object({ second, kind: z.literal('first-blood'), ...position }),
  z.object({ second, kind: z.literal('wall-jumped'), alliance, group: count, ...position }),
  z.object({ second, kind: z.literal('outlaw'), alliance: z.optional(alliance), ...position }),
  z.object({
    second,
    kind: z.enum(['gate-opened', 'gate-closed', 'gate-fell']),
    gate: count,
    alliance,
  }),
  z.object({ second, kind: z.literal('statue-fell'), statue: count, alliance }),
  z.object({ second, kind: z.literal('building-fell'), name: z.string(), alliance, ...position }),
  z.object({ second, kind: z.enum(['crown-captured', 'battle-ended']), alliance }),
]);

const tally = { kills: count, losses: count, outlaws: count };

export const report: z.ZodMiniType<Report> = z.object({
  seconds: second,
  hash: z.string(),
  winner: z.optional(alliance),
  alliances: z.array(
    z.object({
      name: z.string(),
      ...tally,
      captures: count,
      towerKills: count,
      groups: z.array(z.object({ name: z.string(), ...tally })),
    }),
  ),
  bystanders: z.object(tally),
  outhealed: z.array(z.object({ name: z.string(), damage: count, healed: count })),
  damage: z.array(z.object({ name: z.string(), remedy: z.enum(['repair', 'buy-back']), price })),
  damageTotal: price,
  lostBuildings: z.optional(z.array(z.object({ name: z.string(), gold: count }))),
  deathsByCell: packed<Uint16Array>(Uint16Array, HEAT_SIZE * HEAT_SIZE * 2),
});
