import { describe, expect, test } from 'vitest';
import {
  at,
  changedRules,
  codesOf,
  examples,
  guild,
  planOf,
  planWithHall,
  rowOf,
  thornhold,
} from '../../../test/city';
import { cityRules } from '../../../test/data';
import { footprint } from './buildings';
import { hallRoom } from './hall-growth';
import { landTiles } from './land';
import { tileKey, tilesOf } from './tiles';
import { verdictOf } from './verdict';
import { wallReport } from './walls/seal';

const verdict = (plan) => verdictOf(cityRules, plan);

describe('gold', () => {
  test.each([
    ['an empty city', planOf(1), 230, []],
    ['rank 5 with a rank 4 Hall', planOf(5, [at('guild-hall', 1, -2, 4)]), 7230, []],
    ['a Hall out of reach', planOf(2, [at('guild-hall', 5, -2)]), 930, ['hall-must-move']],
    [
      'a Hall in reach at rank 4',
      planOf(4, [at('guild-hall', 8, -2, 3)]),
      4430,
      ['hall-must-move'],
    ],
  ])('%s', (_, plan, gold, notes) => {
    expect(verdict(plan)).toMatchObject({ legal: true, gold });
    expect(
      verdict(plan)
        .notes.map(({ code }) => code)
        .filter((code) => code !== 'hall-cannot-grow'),
    ).toEqual(notes);
  });

  test('Thornhold, by part', () => {
    const breakdown = { founding: 1430, hall: 1000, town: 1020, defence: 725 };
    expect(verdict(thornhold)).toEqual({
      legal: true,
      gold: 4175,
      breakdown,
      problems: [],
      notes: [],
    });
  });

  test('a budget may be met exactly', () => {
    expect(codesOf({ ...thornhold, budget: 4175 })).toEqual([]);
    expect(verdict({ ...thornhold, budget: 4174 }).problems[0].message).toBe(
      'The city costs 4,175 gold, 1 over the budget of 4,174',
    );
    expect(codesOf(planOf(1, [], { budget: 0 }))).toEqual(['over-budget']);
  });
});

test('the examples are legal cities of ranks 3, 1 and 5, with a way to every building', () => {
  expect(examples.map(({ cityRank }) => cityRank)).toEqual([3, 1, 5]);
  for (const plan of examples) {
    expect(verdict(plan)).toMatchObject({ problems: [], notes: [] });
    expect(wallReport(cityRules, plan)).toMatchObject({
      sealed: plan.cityRank > 1,
      unreachable: [],
    });
  }
});

describe('the radius', () => {
  test.each([
    ['crates', 8, 0, true],
    ['crates', 8, 1, false],
    ['crates', -8, 0, true],
    ['crates', 0, -9, false],
    ['crates', 5, 6, true],
    ['crates', 6, 6, false],
    ['well', 6, 2, true],
    ['well', 7, 0, false],
    ['well', -7, -3, true],
    ['well', -8, 0, false],
    ['house-side', 5, -1, true],
    ['house-side', 6, -1, false],
    ['house-side', -7, -1, true],
    ['house-side', -8, -1, false],
  ])('%s at %i, %i is inside: %s', (type, x, z, inside) => {
    expect(codesOf(planOf(1, [at(type, x, z)]))).toEqual(inside ? [] : ['outside-radius']);
  });

  test.each(['circle', 'square'])(
    'a building is inside a %s when all its tiles are land',
    (shape) => {
      const rules = changedRules(({ land }) => (land.radiusShape = shape));
      const land = new Set(landTiles(rules, 1).map(tileKey));
      expect(land.size).toBe(shape === 'circle' ? 197 : 289);
      for (const type of ['crates', 'well', 'house-side']) {
        for (const { x, z } of tilesOf({ x: -10, z: -10, width: 21, depth: 21 })) {
          const onLand = tilesOf(footprint(rules, at(type, x, z))).every((tile) =>
            land.has(tileKey(tile)),
          );
          expect(codesOf(planOf(1, [at(type, x, z)]), rules).includes('outside-radius')).toBe(
            !onLand,
          );
        }
      }
    },
  );

  test('marks only the tiles outside, and says when another reading might allow them', () => {
    const [near] = verdict(planOf(1, [at('well', 7, 0)])).problems;
    expect(near).toMatchObject({ tiles: [{ x: 8, z: 1 }], ourReading: expect.any(String) });
    expect(verdict(planOf(1, [at('well', 20, 0)])).problems[0].ourReading).toBeUndefined();
  });
});

describe('count groups at city rank 1', () => {
  const props = (banners, crates, lamps) =>
    planOf(1, [
      ...rowOf('banner-pole', banners, 0, 1),
      ...rowOf('crates', crates, 0, 2),
      ...rowOf('lamp', lamps, 0, 3),
    ]);

  test.each([
    [2, 2, 0, []],
    [3, 0, 0, ['too-many']],
    [0, 4, 1, ['too-many']],
    [2, 2, 1, ['too-many']],
    [1, 1, 2, []],
  ])('%i Banner Poles, %i Crates and %i Lamps give %j', (banners, crates, lamps, codes) => {
    expect(codesOf(props(banners, crates, lamps))).toEqual(codes);
  });

  test('the message has the numbers, and the problem only the buildings that it counts', () => {
    expect(verdict(props(3, 1, 0)).problems).toMatchObject([
      { message: 'Banner Pole: 3 placed, and city rank 1 allows 2', buildings: [0, 1, 2] },
    ]);
  });
});

describe('problems', () => {
  test.each([
    ['a wall at rank 1, which is not also too many', planOf(1, rowOf('wall', 2, 1, 1)), ['locked']],
    ['a Hall above the city rank', planOf(1, [at('guild-hall', -7, -3, 2)]), ['locked']],
    ['a building on the Cornerstone', planOf(1, [at('well', -1, -1)]), ['overlap']],
    ['two on one tile', planOf(1, [at('well', 1, 1), at('lamp', 2, 2)]), ['overlap']],
    ['two side by side', planOf(1, [at('well', 1, 1), at('lamp', 3, 2)]), []],
    ['no Hall', planOf(2), ['hall-rank']],
    ['too low a Hall', planOf(3, [at('guild-hall', -7, -3)]), ['hall-rank']],
    ['an unknown type', planOf(1, [at('constructor', 1, 1)]), ['unknown-building']],
    ['an unknown rank', planOf(1, [at('well', 1, 1, 2)]), ['unknown-building']],
    ['an unknown plot', planOf(1, [], { plot: 'moon' }), ['unknown-plot']],
    [
      'an unknown city rank',
      { ...thornhold, cityRank: 9, budget: undefined },
      ['unknown-city-rank', 'hall-rank'],
    ],
  ])('%s', (_, plan, codes) => expect(codesOf(plan)).toEqual(codes));

  test("the plot's limit", () => {
    const rules = changedRules(({ land }) => (land.buildingLimit = 2));
    expect(codesOf(planOf(1, rowOf('lamp', 2, 1, 1)), rules)).toEqual([]);
    expect(codesOf(planOf(1, rowOf('lamp', 3, 1, 1)), rules)).toEqual(['plot-full']);
  });

  test('a rank that no Hall can reach is not legal', () => {
    const rules = changedRules(({ cityRanks }) => (cityRanks[0].radius = 3));
    expect(codesOf(planWithHall(2), rules)).toEqual(['hall-rank']);
  });

  test('a lower rank lists what no longer fits, with 85 walls in one row', () => {
    const { problems } = verdict({ ...thornhold, cityRank: 2 });
    expect(problems.map(({ message }) => message)).toContain(
      'Wall × 85 needs city rank 3, and the city is rank 2',
    );
    expect(problems.length).toBeLessThan(15);
  });

  test('a type deleted from the data is reported, and the rest is judged', () => {
    const rules = changedRules(({ buildings }) => buildings.splice(4, 1));
    expect(verdictOf(rules, thornhold)).toMatchObject({
      gold: 4025,
      problems: [{ code: 'unknown-building', buildings: [6] }],
    });
  });

  test('a heap of 5,000 gives one overlap for each, not for each pair', () => {
    const heap = planWithHall(5, Array(4999).fill(at('forge', 3, 3)));
    expect(codesOf(heap).filter((code) => code === 'overlap')).toHaveLength(4998);
  });

  test.each([
    [{ name: '  Thorn   wardens ', tag: 'thr' }, true],
    [{ name: 'A'.repeat(24) }, true],
    [{ name: 'A'.repeat(25) }, false],
    [{ name: ' Ab ' }, false],
    [{ name: 'Guild 7' }, false],
    [{ name: 'Épée' }, false],
    [{ tag: 'AB' }, false],
    [{ tag: 'ABCDE' }, false],
    [{ tag: 'A B' }, false],
    [{ tag: 'Aß' }, false],
    [{ kind: 'Club' }, false],
    [{ crest: 'moon' }, false],
  ])('the charter %j is good: %s', (fields, good) => {
    expect(codesOf(planOf(1, [], { guild: { ...guild, ...fields } }))).toEqual(
      good ? [] : ['charter'],
    );
  });
});

describe("the Hall's room", () => {
  test('is its top footprint', () => {
    expect(hallRoom(cityRules, thornhold)).toEqual({
      hall: 0,
      rect: { x: -7, z: -3, width: 7, depth: 7 },
      topRank: 5,
      reaches: 5,
    });
  });

  test('names what is in the way', () => {
    const plan = planWithHall(1, [at('lamp', -1, 3)]);
    expect(hallRoom(cityRules, plan).reaches).toBe(4);
    expect(verdict(plan)).toMatchObject({
      legal: true,
      notes: [{ code: 'hall-cannot-grow', buildings: [1], tiles: [{ x: -1, z: 3 }] }],
    });
    expect(verdict(planOf(1, [at('guild-hall', -5, -2)])).notes[0].message).toMatch(
      /rank 3.*Cornerstone/,
    );
  });
});
