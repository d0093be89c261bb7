import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, changedRules, fromMap, planOf, thornhold, toMap } from '../../../test/city';
import { cityRules as rules } from '../../../test/data';
import { legalPlans } from '../../../test/random-city';
import { checkEdit } from './edit';
import { turnedCity, turnedInPlace } from './turn';
import { verdictOf } from './verdict';
import { wallReport } from './walls/seal';

const ROUND_TRIPS = [
  Array(4).fill('clockwise'),
  Array(4).fill('anticlockwise'),
  ['clockwise', 'anticlockwise'],
  ['left-right', 'left-right'],
  ['top-bottom', 'top-bottom'],
];
const turns = fc.constantFrom('clockwise', 'anticlockwise', 'left-right', 'top-bottom');
const tenths = fc.integer({ min: -300, max: 300 }).map((count) => count / 10);
const drawings = fc
  .array(fc.tuple(tenths, tenths), { minLength: 1 })
  .map((points) => [{ kind: 'pen', colour: 'red', points }]);
const oblongForge = changedRules((_, type) => (type('forge').ranks[0].width = 4));

const corner = fromMap(`
  .---
  +..#
  WW..
  WW..`);

test.each([
  ['clockwise', ['WW+.', 'WW.|', '...|', '..#|']],
  ['anticlockwise', ['|#..', '|...', '|.WW', '.+WW']],
  ['left-right', ['---.', '#..+', '..WW', '..WW']],
  ['top-bottom', ['WW..', 'WW..', '+..#', '.---']],
])('a city goes %s about its Cornerstone', (turn, map) => {
  expect(toMap(turnedCity(rules, planOf(3, corner), turn).buildings)).toEqual(map);
});

test('a drawing stays on the buildings that it marks', () => {
  const drawing = [{ kind: 'note', colour: 'gold', points: [[3.5, -1.5]], text: 'Here' }];
  const plan = planOf(1, [at('lamp', 3, -2)], { drawing });
  expect(turnedCity(rules, plan, 'clockwise')).toMatchObject({
    buildings: [at('lamp', 2, 3)],
    drawing: [{ points: [[2.5, 3.5]], text: 'Here' }],
  });
});

describe('twins', () => {
  const typeAfter = (turn, type, under = rules) =>
    turnedInPlace(under, [at(type, 2, 2)], turn)[0].type;

  test('swap at a quarter turn, and not in a mirror', () => {
    expect(typeAfter('clockwise', 'house-gable')).toBe('house-side');
    expect(typeAfter('anticlockwise', 'gate-z')).toBe('gate-x');
    expect(typeAfter('left-right', 'house-gable')).toBe('house-gable');
  });

  test('are whatever the data says', () => {
    const ring = ['crates', 'lamp', 'banner-pole', 'wall'];
    const designed = changedRules((_, type) => {
      type('house-gable').rotatesTo = null;
      ring.forEach((id, place) => (type(id).rotatesTo = ring[(place + 1) % 4]));
    });
    expect(typeAfter('clockwise', 'house-gable', designed)).toBe('house-gable');
    expect(typeAfter('clockwise', 'crates', designed)).toBe('lamp');
    expect(typeAfter('anticlockwise', 'crates', designed)).toBe('wall');
  });

  test('a twin that is still locked refuses the turn', () => {
    const designed = changedRules((_, type) => (type('house-side').maxByCityRank[0] = 0));
    const plan = planOf(1, [at('house-gable', 2, 2)]);
    const to = turnedInPlace(designed, plan.buildings, 'clockwise');
    expect(checkEdit(designed, plan, { kind: 'turn', indexes: [0], to })).toMatchObject([
      { code: 'locked' },
    ]);
  });
});

test('a gate turns about its middle tile', () => {
  expect(turnedInPlace(rules, [at('gate-x', 2, 5)], 'clockwise')).toEqual([at('gate-z', 3, 4)]);
});

test('four turns or two mirrors give the city back, also with an oblong that has no twin', () => {
  const anyRules = fc.constantFrom(rules, oblongForge);
  fc.assert(
    fc.property(legalPlans({ most: 30 }), drawings, anyRules, (city, drawing, under) => {
      const plan = { ...city, drawing };
      for (const trip of ROUND_TRIPS)
        expect(trip.reduce((now, turn) => turnedCity(under, now, turn), plan)).toEqual(plan);
    }),
  );
});

test('four turns or two mirrors give a selection back, without drift', () => {
  fc.assert(
    fc.property(legalPlans({ lowestRank: 2, most: 8 }), ({ buildings }) => {
      for (const trip of ROUND_TRIPS)
        expect(trip.reduce((now, turn) => turnedInPlace(rules, now, turn), buildings)).toEqual(
          buildings,
        );
    }),
  );
});

test('a legal city stays legal and as well walled, and only a temporary Hall changes its cost', () => {
  const oneHallSize = changedRules((_, type) =>
    type('guild-hall').ranks.forEach((rank) => Object.assign(rank, { width: 5, depth: 5 })),
  );
  const summary = (plan) => {
    const { legal, breakdown } = verdictOf(rules, plan);
    const { sealed, exposed, unreachable } = wallReport(rules, plan);
    return { legal, breakdown: { ...breakdown, hall: 0 }, sealed, exposed, unreachable };
  };
  fc.assert(
    fc.property(fc.oneof(legalPlans(), fc.constant(thornhold)), turns, (plan, turn) => {
      expect(summary(turnedCity(rules, plan, turn))).toEqual(summary(plan));
      // A Hall that grows from its lowest corner is the one rule that is not symmetric.
      expect(verdictOf(oneHallSize, turnedCity(oneHallSize, plan, turn)).gold).toBe(
        verdictOf(oneHallSize, plan).gold,
      );
    }),
  );
});
