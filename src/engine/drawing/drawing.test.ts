import fc from 'fast-check';
import { expect, test } from 'vitest';
import { thornhold } from '../../../test/city';
import { cityRules } from '../../../test/data';
import { readPlanLink, writePlanLink } from '../city/link/plan-link';
import { planKind } from '../city/plan';
import { verdictOf } from '../city/verdict';
import { DigitReader, DigitWriter } from '../documents/digits';
import { readDocument } from '../documents/document';
import { writeDocument } from '../documents/write';
import { describeShape, DRAWING_COLOURS, MOST_SHAPES } from './drawing';
import { packDrawing, unpackDrawing } from './packed-drawing';

const ARROW = {
  kind: 'arrow',
  colour: 'red',
  points: [
    [-3.5, 2],
    [4.125, -7],
  ],
};
const note = (text) => ({ kind: 'note', colour: 'gold', points: [[1, 1]], text });
const stroke = (length) => ({
  kind: 'pen',
  colour: 'blue',
  points: Array.from({ length }, (_, at) => [at / 4, at % 7]),
});
const linkOf = (drawing) =>
  writePlanLink(cityRules, 'https://example.org/', { ...thornhold, drawing });
const reopened = (drawing) =>
  readDocument(planKind, 'city.json', writeDocument({ ...thornhold, drawing })).drawing;

test('any drawing comes back whole from a link and from a file', () => {
  const coordinate = fc.integer({ min: -80_000, max: 80_000 }).map((eighths) => eighths / 8);
  const points = (minLength, maxLength = minLength) =>
    fc.array(fc.tuple(coordinate, coordinate), { minLength, maxLength });
  const shape = (kind, fields) =>
    fc.record({ kind: fc.constant(kind), colour: fc.constantFrom(...DRAWING_COLOURS), ...fields });
  const text = fc.string({ unit: 'binary', maxLength: 280, size: 'max' }).filter((it) => it.trim());
  const shapes = fc.oneof(
    shape('pen', { points: points(1, 30) }),
    shape('arrow', { points: points(2, 5) }),
    shape('zone', { points: points(2) }),
    shape('text', { points: points(1), text }),
    shape('note', { points: points(1), text }),
  );
  fc.assert(
    fc.property(fc.array(shapes, { minLength: 1 }), (drawing) => {
      expect(readPlanLink(cityRules, linkOf(drawing)).drawing).toEqual(drawing);
      expect(reopened(drawing)).toEqual(drawing);
    }),
    { numRuns: 30 },
  );
});

test.each([
  [
    'off every grid',
    [
      {
        ...ARROW,
        points: [
          [0.3, 1],
          [2, 2],
        ],
      },
    ],
  ],
  [
    'at the limits',
    Array.from({ length: MOST_SHAPES }, (_, at) => (at < 9 ? stroke(500) : note('語'.repeat(280)))),
  ],
])('a drawing %s travels whole too', (_, drawing) => {
  expect(readPlanLink(cityRules, linkOf(drawing)).drawing).toEqual(drawing);
});

test('an arrow adds about nine characters to a link', () => {
  expect(linkOf([ARROW]).length - linkOf().length).toBeLessThanOrEqual(12);
});

test('five arrows and a stroke of twenty points across the castle take at most 70 bytes', () => {
  const arrow = (at) => ({
    ...ARROW,
    points: [
      [90 + at, 60],
      [67 + 13 * at, 114],
    ],
  });
  const points = Array.from({ length: 20 }, (_, at) => [70 + 3.25 * at, 100 + 2.75 * (at % 3)]);
  const writer = new DigitWriter();
  packDrawing(writer, [...[0, 1, 2, 3, 4].map(arrow), { ...stroke(0), points }]);
  expect(writer.bytes().length).toBeLessThanOrEqual(70);
});

test('a made-up count in a link is refused before it is acted on', () => {
  const writer = new DigitWriter();
  writer.count(1e9);
  expect(() => unpackDrawing(new DigitReader(writer.bytes()))).toThrow('Too many');
});

test.each([
  [Array.from({ length: 201 }, () => ARROW), /drawing: .*200/],
  [[stroke(501)], /drawing\[0\].points: .*500/],
  [Array.from({ length: 11 }, () => stroke(500)), /at most 5,000 points/],
  [[note('a'.repeat(283))], /text: is too long by 3 characters/],
  [[note(' ')], /text: cannot be empty/],
  [[{ ...ARROW, colour: 'url(x)' }], /colour: .*gold/],
  [[{ ...ARROW, kind: 'star' }], /pen, arrow, zone, text or note/],
])('a bad drawing is refused, with its place: %#', (drawing, message) => {
  expect(() => reopened(drawing)).toThrow(message);
});

test('a kind and a colour are read in any letter case', () => {
  expect(reopened([{ ...ARROW, kind: 'Arrow', colour: 'RED ' }])).toEqual([ARROW]);
});

test('a drawing changes no verdict', () => {
  const drawn = { ...thornhold, drawing: [ARROW, stroke(400)] };
  expect(verdictOf(cityRules, drawn)).toEqual(verdictOf(cityRules, thornhold));
});

test('a shape is put into words', () => {
  const placeOf = ({ x, y }) => `${x}, ${y}`;
  expect(describeShape(ARROW, placeOf)).toBe('Red arrow from -4, 2 to 4, -7');
  expect(describeShape(note('Meet here'), placeOf)).toBe('Gold note at 1, 1: Meet here');
});
