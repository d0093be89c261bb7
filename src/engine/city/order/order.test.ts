import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  asSet,
  at,
  changedRules,
  planOf,
  planWithHall,
  rowOf,
  thornhold,
} from '../../../../test/city';
import { cityRules } from '../../../../test/data';
import {
  buildingsOf,
  fullCity,
  legalPlans,
  newGame,
  playAll,
  startsAndPlans,
} from '../../../../test/random-city';
import { PRIORITIES } from '../plan';
import { verdictOf } from '../verdict';
import { affordableSteps, buildOrder, cityAfter } from './order';

/** Plays the order afresh, and holds it to the plan. */
function proved(plan, options = {}, rules = cityRules) {
  const order = buildOrder(rules, plan, options);
  expect(order.message).toBeUndefined();
  const start = newGame(options.standing, rules);
  const end = playAll(start, order.steps, rules);
  expect(asSet(buildingsOf(end))).toEqual(asSet(plan.buildings));
  expect(end.city.cityRank).toBe(plan.cityRank);
  expect(start.gold - end.gold).toBe(order.gold);
  expect(new Set(order.steps.map(({ key }) => key)).size).toBe(order.steps.length);
  return order;
}

const deeds = ({ steps }) => steps.map(({ action, type }) => (type ? `${action} ${type}` : action));

const designed = changedRules((rules, type) => {
  rules.cityRanks.push({ radius: 17, gold: 4000, hallRank: 5, cornerstone: 'six' });
  for (const { maxByCityRank } of rules.buildings) maxByCityRank.push(maxByCityRank[4]);
  const ranks = [
    { width: 1, depth: 2, gold: 31, cityRank: 1 },
    { width: 2, depth: 3, gold: 45, cityRank: 3 },
  ];
  rules.buildings.push({
    ...type('lamp'),
    id: 'statue',
    code: 40,
    ranks,
    maxByCityRank: [1, 3, 2, 5, 5, 7],
    rubbleSeconds: 90,
  });
  Object.assign(type('well'), { countGroup: 'house', rubbleSeconds: 0, refundPercent: 100 });
  type('guild-hall').refundPercent = 33;
});

describe.each([
  ['bundled', cityRules],
  ['designed', designed],
])('under %s data', (_, rules) => {
  const priorities = fc.constantFrom(...PRIORITIES);

  test("a legal plan's order plays, and ends in the plan at the verdict's gold", () => {
    fc.assert(
      fc.property(legalPlans({ rules }), priorities, (plan, priority) => {
        expect(proved(plan, { priority }, rules).gold).toBe(verdictOf(rules, plan).gold);
      }),
      { numRuns: 200 },
    );
  });

  test('so does an order from a standing city, and its difference tells what it demolishes', () => {
    fc.assert(
      fc.property(startsAndPlans(rules), priorities, ([standing, plan], priority) => {
        const { steps, difference } = proved(plan, { standing, priority }, rules);
        const { keep, upgrade, build, demolish } = difference;
        const townOf = (buildings) => asSet(buildings.filter(({ type }) => type !== 'guild-hall'));
        expect(asSet([...keep, ...upgrade, ...build])).toEqual(asSet(plan.buildings));
        expect(townOf(steps.filter(({ action }) => action === 'demolish'))).toEqual(
          townOf(demolish),
        );
      }),
      { numRuns: 200 },
    );
  });
});

describe('from nothing', () => {
  test('a temporary Hall is raised and moved', () => {
    const order = proved(planOf(2, [at('guild-hall', 5, -2)]));
    expect(deeds(order)).toEqual([
      'charter',
      'plant',
      'build guild-hall',
      'rank-up',
      'demolish guild-hall',
      'build guild-hall',
    ]);
    expect(order.steps.map(({ gold }) => gold)).toEqual([80, 150, 200, 400, -100, 200]);
  });

  test('the priority changes the order, not the price', () => {
    const plan = fullCity();
    const [grow, ranks, defences] = PRIORITIES.map((priority) => proved(plan, { priority }));
    const firstRankOf = ({ steps }, type) => steps.find((step) => step.type === type).cityRank;
    expect([ranks.gold, defences.gold]).toEqual([grow.gold, grow.gold]);
    expect([grow, ranks, defences].map((order) => firstRankOf(order, 'wall'))).toEqual([3, 5, 3]);
    expect(firstRankOf(grow, 'lamp')).toBeLessThan(5);
    expect(deeds(defences).indexOf('build lamp')).toBeGreaterThan(
      deeds(defences).lastIndexOf('build wall'),
    );
  });

  test('the scrubber grows the city', () => {
    const order = proved(thornhold);
    expect(cityAfter(order, 1)).toBeUndefined();
    expect(cityAfter(order, 3)).toEqual({
      cityRank: 1,
      buildings: [at('guild-hall', -7, -3)],
      rubble: [],
    });
    expect(asSet(cityAfter(order, order.steps.length).buildings)).toEqual(
      asSet(thornhold.buildings),
    );
  });

  test('the gold in hand pays for steps from the top', () => {
    const order = proved(thornhold);
    expect([79, 80, 430, 4175].map((gold) => affordableSteps(order, gold))).toEqual([
      0,
      1,
      3,
      order.steps.length,
    ]);
  });
});

describe('from a standing city', () => {
  test('a finished city needs no step', () => {
    expect(proved(thornhold, { standing: thornhold })).toMatchObject({ gold: 0, steps: [] });
  });

  test('a Banner Pole beside two Crates costs 20, with one of them rebuilt', () => {
    const crates = rowOf('crates', 2, 1, 1);
    const order = proved(planOf(1, [...crates, at('banner-pole', 3, 3)]), {
      standing: planOf(1, crates),
    });
    expect(deeds(order)).toEqual(['demolish crates', 'build banner-pole', 'wait', 'build crates']);
    expect(order.gold).toBe(20);
  });

  test('of a count group, the fewest and cheapest are rebuilt, as a search of every choice finds', () => {
    const types = ['banner-pole', 'crates', 'lamp'];
    const [maxima, losses] = [
      [10, 12, 16],
      [8, 5, 10],
    ];
    const upTo = (most) => Array.from({ length: most + 1 }, (_, count) => count);
    const planWith = (counts) =>
      planWithHall(
        5,
        types.flatMap((type, row) => rowOf(type, counts[row], -8, 5 + row)),
      );
    const counts = fc.tuple(fc.nat(4), fc.nat(8), fc.nat(14));
    fc.assert(
      fc.property(counts, fc.tuple(fc.nat(3), fc.nat(3), fc.nat(1)), (had, more) => {
        const plan = planWith(had.map((count, row) => count + more[row]));
        fc.pre(verdictOf(cityRules, plan).legal);
        const choices = upTo(had[0]).flatMap((a) =>
          upTo(had[1]).flatMap((b) => upTo(had[2]).map((c) => [a, b, c])),
        );
        const works = (gone) => {
          let count = had[0] + had[1] + had[2] - gone[0] - gone[1] - gone[2];
          return types.every(
            (_, row) =>
              gone[row] + more[row] === 0 || (count += gone[row] + more[row]) <= maxima[row],
          );
        };
        const score = (gone) =>
          gone.reduce((sum, count, row) => sum + count * (1000 + losses[row]), 0);
        const { demolish } = proved(plan, { standing: planWith(had) }).difference;
        const gone = types.map(
          (type) => demolish.filter((building) => building.type === type).length,
        );
        expect(score(gone)).toBe(Math.min(...choices.filter(works).map(score)));
      }),
      { numRuns: 200 },
    );
  });

  test('the standing Hall serves, and is upgraded, until the new spot is in reach', () => {
    const order = proved(planOf(3, [at('guild-hall', 7, -2, 2)]), { standing: planWithHall(1) });
    expect(deeds(order)).toEqual([
      'rank-up',
      'upgrade guild-hall',
      'rank-up',
      'demolish guild-hall',
      'build guild-hall',
      'upgrade guild-hall',
    ]);
    expect(order.gold).toBe(400 + 300 + 800 - 250 + 500);
  });

  test('a temporary Hall takes the spot that costs the least to clear', () => {
    const town = [
      at('house-side', -5, -5),
      at('house-side', 2, -5),
      at('well', -4, 2),
      at('crates', 2, 3),
      at('lamp', 4, -1),
      at('lamp', -4, -1),
    ];
    const plan = planOf(2, [...town, at('guild-hall', 5, -2)]);
    expect(proved(plan, { standing: planOf(1, town) }).difference.demolish).toEqual([
      at('crates', 2, 3),
    ]);
  });

  test('other work goes before a wait for rubble', () => {
    const plan = planOf(1, [at('well', 2, 2), at('lamp', -3, -3)]);
    expect(deeds(proved(plan, { standing: planOf(1, [at('well', 1, 1)]) }))).toEqual([
      'demolish well',
      'build lamp',
      'wait',
      'build well',
    ]);
  });

  test.each([
    ['a lower rank', planWithHall(2), planWithHall(3), /rank cannot be lowered/],
    ['another plot', planOf(1), planOf(1, [], { plot: 'reedrot-fen' }), /cannot be moved/],
    ['an illegal start', planOf(1), planOf(1, [at('well', 0, 0)]), /could not stand/],
    ['an illegal plan', planOf(2), planOf(1), /cannot be built/],
  ])('%s cannot be reached', (_, plan, standing, message) => {
    expect(buildOrder(cityRules, plan, { standing })).toMatchObject({
      reachable: false,
      message: expect.stringMatching(message),
    });
  });
});
