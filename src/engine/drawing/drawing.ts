import * as z from 'zod/mini';
import { sumOf } from '../lists';
import type { Point } from '../point';
import { isObject } from '../same';
import { capitalised, countOf, formatNumber } from '../words';

export const MOST_SHAPES = 200;
export const MOST_STROKE_POINTS = 500;
const MOST_POINTS = 5000;
export const LONGEST_TEXT = 280;
const FARTHEST = 10_000;

/** Links hold places in these two lists, so neither can change without a new version. */
export const SHAPE_KINDS = ['pen', 'arrow', 'zone', 'text', 'note'] as const;
export const DRAWING_COLOURS = ['gold', 'red', 'green', 'blue', 'violet', 'white'] as const;

/** Why the text cannot go on a map, if it cannot. */
export function textProblem(text: string): string | undefined {
  const over = Array.from(text).length - LONGEST_TEXT;
  if (over > 0) return `is too long by ${countOf(over, 'character')}`;
  return text.trim() === '' ? 'cannot be empty' : undefined;
}

const coordinate = z.number().check(z.gte(-FARTHEST), z.lte(FARTHEST));
/** In tiles, with fractions: the middle of tile 3, 4 is 3.5, 4.5. */
const pair = z.tuple([coordinate, coordinate]);
const colour = z.enum(DRAWING_COLOURS);
const text = z.string().check(
  z.refine((typed) => !textProblem(typed), {
    error: ({ input }) => textProblem(input as string),
  }),
);

function points(least: number, most = least): z.ZodMiniArray<typeof pair> {
  return z.array(pair).check(z.minLength(least), z.maxLength(most));
}

const shape = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('pen'), colour, points: points(1, MOST_STROKE_POINTS) }),
    z.object({ kind: z.literal('arrow'), colour, points: points(2, MOST_STROKE_POINTS) }),
    z.object({ kind: z.literal('zone'), colour, points: points(2) }),
    z.object({ kind: z.enum(['text', 'note']), colour, points: points(1), text }),
  ],
  'must be pen, arrow, zone, text or note',
);

/** People type files too, so a kind or a colour is read in any letter case. */
function inLowerCase(typed: unknown): unknown {
  const lower = (word: unknown): unknown =>
    typeof word === 'string' ? word.trim().toLowerCase() : word;
  return isObject(typed)
    ? { ...typed, kind: lower(typed.kind), colour: lower(typed.colour) }
    : typed;
}

export const drawingSchema = z.array(z.pipe(z.transform(inLowerCase), shape)).check(
  z.maxLength(MOST_SHAPES, `can hold at most ${MOST_SHAPES} shapes`),
  z.refine(
    (shapes) => sumOf(shapes, (one) => one.points.length) <= MOST_POINTS,
    `can hold at most ${formatNumber(MOST_POINTS)} points`,
  ),
);

export type Pair = z.output<typeof pair>;
export type DrawingShape = z.output<typeof shape>;
export type TextShape = Extract<DrawingShape, { kind: 'text' | 'note' }>;
export type DrawingColour = DrawingShape['colour'];
/** Later shapes lie on top. No rule reads a drawing. */
export type Drawing = DrawingShape[];

export function isTextShape(drawn: DrawingShape): drawn is TextShape {
  switch (drawn.kind) {
    case 'text':
    case 'note':
      return true;
    case 'pen':
    case 'arrow':
    case 'zone':
      return false;
  }
}

export function pointsOf(drawn: DrawingShape): Point[] {
  return drawn.points.map(([x, y]) => ({ x, y }));
}

/** All the text in a drawing. */
export function wordsOf(drawing: Drawing): string {
  return drawing.map((drawn) => (isTextShape(drawn) ? drawn.text : '')).join('');
}

export function movedBy(drawn: DrawingShape, by: Point): DrawingShape {
  return { ...drawn, points: drawn.points.map(([x, y]) => [x + by.x, y + by.y]) };
}

/** "Red arrow from 90, 60 to 93, 114". `placeOf` names a tile. */
export function describeShape(drawn: DrawingShape, placeOf: (tile: Point) => string): string {
  const places = pointsOf(drawn).map(({ x, y }) => placeOf({ x: Math.floor(x), y: Math.floor(y) }));
  const where = places.length > 1 ? `from ${places[0]} to ${places.at(-1)}` : `at ${places[0]}`;
  const what = `${capitalised(drawn.colour)} ${drawn.kind === 'pen' ? 'line' : drawn.kind} ${where}`;
  return isTextShape(drawn) ? `${what}: ${drawn.text}` : what;
}
