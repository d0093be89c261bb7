import type { DigitReader, DigitWriter } from '../documents/digits';
import { LONGEST_PACKED_TEXT, readPackedText, writePackedText } from '../documents/packed-text';
import {
  DRAWING_COLOURS,
  isTextShape,
  LONGEST_TEXT,
  MOST_SHAPES,
  MOST_STROKE_POINTS,
  SHAPE_KINDS,
  wordsOf,
  type Drawing,
  type DrawingShape,
  type Pair,
} from './drawing';
import { sumOf } from '../lists';
import { GRIDS } from './strokes';

/** Enough bits for the longest step on the finest grid. */
const WIDTHS = 21;
/** Coordinates and bytes of text. The time to pack grows with their square. */
const MOST_PACKED = 3000;
const POINT_COUNT_RADIX = 8;
const POINT_COUNTS: Partial<Record<DrawingShape['kind'], number>> = { zone: 2, text: 1, note: 1 };
/** So many characters always fit one packed text. */
const PIECE = Math.floor(LONGEST_PACKED_TEXT / 4);

function gridOf({ points }: DrawingShape): number {
  return GRIDS.findIndex((grid) => points.flat().every((value) => Number.isInteger(value * grid)));
}

/** Not a very large one, nor one with a coordinate that was typed into a file and lies on no grid. */
export function canPackDrawing(drawing: Drawing): boolean {
  const size =
    2 * sumOf(drawing, ({ points }) => points.length) +
    new TextEncoder().encode(wordsOf(drawing)).length;
  return size <= MOST_PACKED && drawing.every((shape) => gridOf(shape) >= 0);
}

/** Each shape is its first point and the steps from there, so an arrow takes about 6 bytes. */
export function packDrawing(writer: DigitWriter, drawing: Drawing, writeText = writePieces): void {
  writer.count(drawing.length);
  for (const shape of drawing) {
    const grid = gridOf(shape);
    const values = shape.points.flat().map((value) => value * GRIDS[grid]!);
    writer.digit(SHAPE_KINDS.indexOf(shape.kind), SHAPE_KINDS.length);
    writer.digit(DRAWING_COLOURS.indexOf(shape.colour), DRAWING_COLOURS.length);
    writer.digit(grid, GRIDS.length);
    if (!POINT_COUNTS[shape.kind]) writer.count(shape.points.length - 1, POINT_COUNT_RADIX);
    writeIntegers(writer, values.slice(0, 2));
    writeIntegers(
      writer,
      values.slice(2).map((value, at) => value - values[at]!),
    );
    if (isTextShape(shape)) writeText(writer, shape.text);
  }
}

/** Throws on a count that `packDrawing` never wrote. The document's schema checks the rest. */
export function unpackDrawing(reader: DigitReader, readText = readPieces): Drawing {
  return Array.from({ length: atMost(reader.count(), MOST_SHAPES) }, () => {
    const kind = SHAPE_KINDS[reader.digit(SHAPE_KINDS.length)]!;
    const colour = DRAWING_COLOURS[reader.digit(DRAWING_COLOURS.length)]!;
    const grid = GRIDS[reader.digit(GRIDS.length)]!;
    const length =
      POINT_COUNTS[kind] ?? atMost(reader.count(POINT_COUNT_RADIX) + 1, MOST_STROKE_POINTS);
    const values = readIntegers(reader, 2);
    for (const step of readIntegers(reader, 2 * length - 2)) values.push(values.at(-2)! + step);
    const points = Array.from({ length }, (_, at): Pair => [
      values[2 * at]! / grid,
      values[2 * at + 1]! / grid,
    ]);
    if (kind !== 'text' && kind !== 'note') return { kind, colour, points };
    return { kind, colour, points, text: readText(reader) };
  });
}

function writePieces(writer: DigitWriter, text: string): void {
  const pieces = text.match(new RegExp(`.{1,${PIECE}}`, 'gsu'))!;
  writer.count(pieces.length - 1);
  for (const piece of pieces) writePackedText(writer, piece);
}

function readPieces(reader: DigitReader): string {
  const pieces = { length: atMost(reader.count() + 1, LONGEST_TEXT) };
  return Array.from(pieces, () => readPackedText(reader)).join('');
}

function atMost(count: number, most: number): number {
  if (count > most) throw new RangeError('Too many for a drawing');
  return count;
}

/** All in as many bits as the largest needs. */
function writeIntegers(writer: DigitWriter, values: number[]): void {
  if (values.length === 0) return;
  const bits = 32 - Math.clz32(Math.max(...values.map(Math.abs)));
  writer.digit(bits, WIDTHS);
  for (const value of values) writer.digit(value + (1 << bits), 2 << bits);
}

function readIntegers(reader: DigitReader, length: number): number[] {
  const bits = length > 0 ? reader.digit(WIDTHS) : 0;
  return Array.from({ length }, () => reader.digit(2 << bits) - (1 << bits));
}
