import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { wholeNumber } from '../../documents/fields';
import { MAP_SIZE } from '../map/tiles';

// Recordings keep the model's values as JSON, so a schema may only gain optional fields and new kinds.

/** One defender and three attackers: the game has no more sides. */
export const MOST_ALLIANCES = 4;
export const MOST_MINUTES = 24 * 60;

export const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const second = z.number().check(z.gte(0), z.lte(MOST_MINUTES * 60));
/** A place in the scenario's list of alliances. */
export const alliance = wholeNumber(0, MOST_ALLIANCES - 1);
/** Of a group, a gate or a statue. These count from 1, as players see them. */
export const number = wholeNumber(1, 10_000);
export const price = z.object({ zen: count, jewels: count });
export type Price = z.output<typeof price>;

const OFF_THE_MAP = `is off the map, which runs from 0 to ${MAP_SIZE - 1}`;
const coordinate = z.int().check(z.gte(0, OFF_THE_MAP), z.lt(MAP_SIZE, OFF_THE_MAP));
export const position = { x: coordinate, y: coordinate };
export const point = z.object(position);

/** A gate's area may reach past the edge of the map. */
const edge = wholeNumber(-MAP_SIZE, 2 * MAP_SIZE);
export const rectSchema = z.object({ left: edge, bottom: edge, right: edge, top: edge });

/** A typed array as base64. With a fixed size, it is deflated too. */
export function typedArray<Values extends Uint8Array | Uint16Array>(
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
