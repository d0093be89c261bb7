import * as z from 'zod/mini';
import { identifier, label, table, wholeNumber } from '../documents/fields';
import { sumOf } from '../lists';
import { fileOfTable } from './tables';

/** Painting takes time in step with these. `maps` is how often the shapes' boxes would cover the map. */
const MOST = { shapes: 1000, corners: 100, maps: 50 };
const MAP_TILES = 256 * 256;

const coordinate = wholeNumber(0, 255);
const position = { x: coordinate, y: coordinate };
const point = z.strictObject(position);
/** Left, bottom, right, top; both ends included. */
const box = z.tuple([coordinate, coordinate, coordinate, coordinate]);

/** Later shapes cover earlier ones. `paint` is a terrain's id, or wall, rock, water or road. */
const shape = z.union([
  z.strictObject({ paint: identifier, rect: box }),
  z.strictObject({ paint: identifier, oval: box }),
  z.strictObject({
    paint: identifier,
    polygon: z.array(z.tuple([coordinate, coordinate])).check(z.minLength(3)),
  }),
]);

function tilesInBox(drawn: DrawnShape): number {
  const numbers =
    'polygon' in drawn ? drawn.polygon.flat() : 'rect' in drawn ? drawn.rect : drawn.oval;
  const span = (axis: number): number => {
    const values = numbers.filter((_, index) => index % 2 === axis);
    return Math.max(...values) - Math.min(...values) + 1;
  };
  return span(0) * span(1);
}

const fewCorners = z.refine<DrawnShape>(
  (drawn) => !('polygon' in drawn) || drawn.polygon.length <= MOST.corners,
  { error: `has more corners than the limit of ${MOST.corners}`, abort: true },
);

const drawing = z.array(shape.check(fewCorners)).check(
  z.maxLength(MOST.shapes, { abort: true }),
  z.refine(
    (shapes) => sumOf(shapes, tilesInBox) <= MOST.maps * MAP_TILES,
    `has shapes that cover the map more than the limit of ${MOST.maps} times`,
  ),
);

const catapult = z.strictObject({
  side: z.enum(['attack', 'defence']),
  ...position,
  zones: z.array(box).check(z.minLength(1), z.maxLength(20)),
});

export const MOST_CATAPULTS = 20;
export const CASTLE_FILE = fileOfTable('castle');

export const castleSchema = z.strictObject({
  gates: table(z.strictObject({ id: wholeNumber(1, 255), wall: label, ...position }), 'id'),
  statues: table(z.strictObject({ id: wholeNumber(1, 255), ...position }), 'id'),
  switches: z.array(point).check(z.maxLength(100)),
  crown: point,
  warps: z.array(z.strictObject({ from: box, to: box })).check(z.maxLength(100)),
  attackerSpawn: box,
  defenderSpawn: box,
  // Rooms keep the castle that they were opened with, which may have none of these three.
  catapults: z.optional(z.array(catapult).check(z.maxLength(MOST_CATAPULTS))),
  /** In tiles, up the map. */
  leverBehindGate: z.optional(wholeNumber(1, 20)),
  senior: z.optional(point),
  drawing,
});

export type DrawnShape = z.output<typeof shape>;
export type Box = z.output<typeof box>;
