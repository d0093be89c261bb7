import * as z from 'zod/mini';
import { identifier, label, table, wholeNumber } from '../documents/fields';

const coordinate = wholeNumber(0, 255);
const position = { x: coordinate, y: coordinate };
const point = z.strictObject(position);
/** Left, bottom, right, top; both ends included. */
const box = z.tuple([coordinate, coordinate, coordinate, coordinate]);

/** Later shapes cover earlier ones. `paint` is a terrain's id, or wall, water or road. */
const shape = z.union([
  z.strictObject({ paint: identifier, rect: box }),
  z.strictObject({ paint: identifier, oval: box }),
  z.strictObject({
    paint: identifier,
    polygon: z.array(z.tuple([coordinate, coordinate])).check(z.minLength(3)),
  }),
]);

export const CASTLE_FILE = 'maps/castle.json';

export const castleSchema = z.strictObject({
  gates: table(z.strictObject({ id: wholeNumber(1, 255), wall: label, ...position }), 'id'),
  statues: table(z.strictObject({ id: wholeNumber(1, 255), ...position }), 'id'),
  switches: z.array(point),
  crown: point,
  warps: z.array(z.strictObject({ from: box, to: box })).check(z.maxLength(100)),
  attackerSpawn: box,
  defenderSpawn: box,
  drawing: z.array(shape),
});

export type Castle = z.output<typeof castleSchema>;
export type Shape = z.output<typeof shape>;
export type Box = z.output<typeof box>;
