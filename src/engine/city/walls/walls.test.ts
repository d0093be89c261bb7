import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  at,
  changedRules,
  codesOf,
  fromMap,
  planOf,
  thornhold,
  toMap,
} from '../../../../test/city';
import { cityRules } from '../../../../test/data';
import { legalPlans } from '../../../../test/random-city';
import { afterAllCases } from '../../../../test/variety';
import { footprint, isBarrier } from '../buildings';
import { hallRoom } from '../hall-growth';
import { landTiles, rectInRadius } from '../land';
import { CORNERSTONE, covers, grownBy, overlaps, tileKey, tilesOf } from '../tiles';
import { shortestRing } from './ring';
import { roomyRing } from './roomy-ring';
import { sealInWords, wallReport } from './seal';

const report = (map) => wallReport(cityRules, planOf(3, fromMap(map)));
const rectOf = (building) => footprint(cityRules, building);

describe('the seal', () => {
  test('a closed gate seals, and lets visitors in', () => {
    expect(report('##### #...| #c+.| #...| #####')).toEqual({
      walled: true,
      sealed: true,
      leak: [],
      exposed: [],
      unreachable: [],
    });
  });

  test('a missing corner leaks, and the path goes through it', () => {
    const { sealed, leak } = report('####. #...# #.+.# #...# #####');
    expect(sealed).toBe(false);
    expect(leak.slice(1)).toEqual([
      { x: 2, z: -2 },
      { x: 1, z: -1 },
      { x: 0, z: 0 },
    ]);
  });

  test('only walls and gates stop the walk', () => {
    expect(report('### #+c ###')).toMatchObject({ sealed: false });
  });

  test('a building outside the ring is a leak', () => {
    const { exposed, leak } = report('###.. #+#.c ###..');
    expect(exposed).toHaveLength(1);
    expect(leak.at(-1)).toEqual({ x: 3, z: 0 });
  });

  test.each([
    ['### #+# ###', 'The wall is sealed.'],
    ['###. #+c. ####', 'The wall has a gap.'],
    ['###.. #+#.c ###..', 'Crates at 3, 0 is outside the wall.'],
    ['###.. #c#.+ ###..', 'The Cornerstone is outside the wall.'],
  ])('%s: %s', (map, words) => {
    expect(sealInWords(cityRules, planOf(3, fromMap(map)), report(map))).toBe(words);
  });

  test.each([
    ['a ring with no gate', '#### #c+# ####', 1],
    ['a building walled in by others', 'ccc. ccc+ ccc.', 1],
    ['a gate that opens on a building', '###### #..WW| #c+WW| #...c| ######', 1],
    ['a room behind the gate', '###### #c#..| #.#+.| #.#..| ######', 1],
  ])('%s shuts buildings out', (_, map, count) => {
    expect(report(map).unreachable).toHaveLength(count);
  });

  test('a building far from the plot is exposed, and costs no huge grid', () => {
    const plan = { ...thornhold, buildings: [at('lamp', 10_000, -10_000), ...thornhold.buildings] };
    expect(wallReport(cityRules, plan)).toMatchObject({
      sealed: false,
      exposed: [0],
      unreachable: [],
    });
  });
});

/** Searches every closed walk over free land for the shortest that goes round all the rectangles. */
function shortestLoop(rules, rects) {
  const isFree = (tile) => !rects.some((rect) => covers(rect, tile));
  const free = new Set(landTiles(rules, 3).filter(isFree).map(tileKey));
  // A walk is round a rectangle when it has crossed a ray from there an odd number of times.
  const crossings = (x, z) =>
    rects.reduce((mask, rect, bit) => (rect.z === z && x > rect.x ? mask | (1 << bit) : mask), 0);
  const loopFrom = (start) => {
    const seen = new Set();
    const queue = [{ ...start, mask: 0, length: 0 }];
    for (const { x, z, mask, length } of queue) {
      if (x === start.x && z === start.z && mask === 2 ** rects.length - 1) return length;
      for (const [dx, dz] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const crossed = dz === 0 ? 0 : crossings(x, Math.min(z, z + dz));
        const next = { x: x + dx, z: z + dz, mask: mask ^ crossed, length: length + 1 };
        const state = `${tileKey(next)} ${next.mask}`;
        if (free.has(tileKey(next)) && !seen.has(state)) queue.push(next);
        seen.add(state);
      }
    }
    return Infinity;
  };
  return Math.min(
    ...landTiles(rules, 3)
      .filter((tile) => tile.z === 0 && tile.x > 0 && isFree(tile))
      .map(loopFrom),
  );
}

describe('the ring', () => {
  test('round a small town', () => {
    const { plan } = shortestRing(cityRules, planOf(3, fromMap('WW.. WW.. ...+')), 1);
    expect(toMap(plan.buildings)).toEqual([
      '########',
      '#......#',
      '#.WW...#',
      '#.WW...|',
      '#....+.|',
      '#......|',
      '########',
    ]);
  });

  test('is as short as a search of all loops finds, and is refused only when that finds none', () => {
    const rules = changedRules(({ cityRanks }) => (cityRanks[2].radius = 7));
    const near = fc.noBias(fc.integer({ min: -5, max: 4 }));
    const town = fc.array(
      fc.record({ type: fc.constantFrom('crates', 'well'), x: near, z: near }),
      { maxLength: 3 },
    );
    const outcomes = new Set();
    fc.assert(
      fc.property(town, fc.nat(1), (buildings, margin) => {
        const ring = shortestRing(rules, planOf(3, buildings), margin);
        const kept = [CORNERSTONE, ...buildings.map(rectOf)].map((rect) => grownBy(rect, margin));
        outcomes.add(ring.fits);
        expect(ring.fits ? ring.walls + 3 * ring.gates : Infinity).toBe(shortestLoop(rules, kept));
      }),
      { numRuns: 200 },
    );
    afterAllCases(() => expect(outcomes.size).toBe(2));
  });

  test('is legal, sealed and single, keeps its margin, and has its gate on the gate side', () => {
    fc.assert(
      fc.property(legalPlans({ lowestRank: 3 }), fc.nat(2), (random, margin) => {
        const hasRoom = (building) =>
          rectInRadius(cityRules, random.cityRank, grownBy(rectOf(building), margin + 1));
        const before = { ...random, buildings: random.buildings.filter(hasRoom) };
        const { plan } = shortestRing(cityRules, before, margin);
        expect(codesOf(plan)).toEqual(codesOf(before));
        expect(wallReport(cityRules, plan).sealed).toBe(true);

        const ring = plan.buildings.filter((building) => isBarrier(cityRules, building));
        const town = plan.buildings.filter((building) => !ring.includes(building));
        expect(town).toEqual(
          before.buildings.filter((building) => !isBarrier(cityRules, building)),
        );
        const tiles = ring.map(rectOf).flatMap(tilesOf);
        const touching = (a) =>
          tiles.filter((b) => Math.abs(a.x - b.x) + Math.abs(a.z - b.z) === 1);
        expect(tiles.every((tile) => touching(tile).length === 2)).toBe(true);
        expect(
          town.some((building) =>
            ring.some((piece) => overlaps(grownBy(rectOf(building), margin), rectOf(piece))),
          ),
        ).toBe(false);
        expect(ring[0]).toMatchObject({ type: 'gate-z', x: Math.max(...tiles.map(({ x }) => x)) });
      }),
    );
  });

  test.each([
    ['-x', at('gate-z', -2, -1)],
    ['+z', at('gate-x', -1, 2)],
    ['-z', at('gate-x', -1, -2)],
  ])('follows a gate side of %s', (side, gate) => {
    const rules = changedRules(({ plots }) => (plots[0].gateSide = side));
    expect(shortestRing(rules, planOf(3), 1).plan.buildings[0]).toEqual(gate);
  });

  test('grows for a gate that is longer than its side', () => {
    const rules = changedRules((_, type) => (type('gate-z').ranks[0].depth = 5));
    expect(shortestRing(rules, planOf(3))).toMatchObject({ walls: 7, gates: 1 });
  });

  test('takes more gates only when the walls run out', () => {
    const withWalls = (most) =>
      shortestRing(
        changedRules((_, type) => (type('wall').maxByCityRank[3] = most)),
        planOf(4),
        2,
      );
    expect(withWalls(21)).toMatchObject({ walls: 21, gates: 1 });
    expect(withWalls(18)).toMatchObject({ walls: 18, gates: 2 });
    expect(withWalls(17).message).toMatch(/Wall: 18 placed, and city rank 4 allows 17/);
  });

  test('says what is in the way', () => {
    expect(shortestRing(cityRules, planOf(2)).message).toBe(
      'Walls need city rank 3, and the city is rank 2',
    );
    expect(
      shortestRing(cityRules, planOf(3, [at('lamp', 1, 1), at('lamp', 9, 0)]), 2),
    ).toMatchObject({
      fits: false,
      buildings: [1],
      message: expect.stringMatching(/Lamp at 9, 0.*margin of 1/),
    });
  });
});

describe('the roomy ring', () => {
  const reach = ({ plan }) => hallRoom(cityRules, plan)?.reaches ?? 0;
  const shutOut = ({ plan }) => wallReport(cityRules, plan).unreachable.length;
  const both = (plan) => [shortestRing, roomyRing].map((ring) => ring(cityRules, plan));

  test('is the shortest where that does no harm', () => {
    const [shortest, roomy] = both(thornhold);
    expect(roomy).toEqual(shortest);
  });

  test('leaves the Hall room to grow', () => {
    const rings = both(planOf(3, [at('guild-hall', -7, -3, 2)]));
    expect(rings.map(reach)).toEqual([2, 5]);
  });

  test('moves a gate that would open on a building', () => {
    expect(both(planOf(3, [at('forge', 1, -1), at('lamp', -1, 0)])).map(shutOut)).toEqual([1, 0]);
  });

  test('fits whenever the shortest does, and is as legal, sealed and no tighter', () => {
    fc.assert(
      fc.property(legalPlans({ lowestRank: 3 }), (random) => {
        const hasRoom = (building) =>
          rectInRadius(cityRules, random.cityRank, grownBy(rectOf(building), 1));
        const [shortest, roomy] = both({ ...random, buildings: random.buildings.filter(hasRoom) });
        expect(codesOf(roomy.plan)).toEqual(codesOf(shortest.plan));
        expect(wallReport(cityRules, roomy.plan).sealed).toBe(true);
        expect(reach(roomy)).toBeGreaterThanOrEqual(reach(shortest));
      }),
    );
  });
});
