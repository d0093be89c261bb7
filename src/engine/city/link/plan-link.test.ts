import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asSet, at, changedRules, codesOf, guild, planOf, thornhold } from '../../../../test/city';
import { cityRules } from '../../../../test/data';
import { fullCity, legalPlans } from '../../../../test/random-city';
import { writeLink } from '../../documents/link';
import { InputError } from '../../input-error';
import { landTiles } from '../land';
import { rulesChange, rulesFingerprint } from '../made-under';
import { planKind } from '../plan';
import { packPlan } from './packed-plan';
import { readPlanLink, writePlanLink } from './plan-link';

const BASE = `https://example.org/${'a'.repeat(60)}`;
const linkOf = (plan, rules = cityRules) => writePlanLink(rules, BASE, plan);
const comparable = (plan) => ({ ...plan, buildings: asSet(plan.buildings), madeUnder: undefined });

function expectRoundTrip(plan) {
  expect(comparable(readPlanLink(cityRules, linkOf(plan)))).toEqual(comparable(plan));
}

describe('a round trip is exact', () => {
  const names = fc.string({ unit: 'binary', maxLength: 30 });
  const budgets = fc.option(fc.nat(1_000_000_000), { nil: undefined });

  test('for legal plans', () => {
    const guilds = fc.constantFrom(undefined, guild, { ...guild, name: ' a  b c', tag: 'abc' });
    fc.assert(
      fc.property(legalPlans(), names, budgets, guilds, (plan, name, budget, chartered) => {
        expectRoundTrip({ ...plan, name, budget, guild: chartered });
      }),
    );
  });

  test('for illegal plans, and unknown buildings and plots', () => {
    const types = fc.constantFrom('wall', 'well', 'guild-hall', '#77', '#1', 'moat', '');
    const coordinate = fc.oneof(
      { weight: 20, arbitrary: fc.integer({ min: -20, max: 20 }) },
      fc.integer({ min: -10_000, max: 10_000 }),
    );
    const buildings = fc.array(
      fc
        .tuple(types, coordinate, coordinate, fc.integer({ min: 1, max: 1000 }))
        .map((fields) => at(...fields)),
    );
    const odd = fc.record({
      name: fc.constantFrom('', 'Gilde №1', 'x'.repeat(200)),
      tag: names.map((tag) => `${tag}!`),
      kind: names,
      crest: names,
    });
    const plots = fc.constantFrom('reedrot-fen', 'moon', '#9');
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 1000 }),
        buildings,
        plots,
        odd,
        (rank, placed, plot, chartered) => {
          expectRoundTrip(planOf(rank, placed, { plot, guild: chartered }));
        },
      ),
      { numRuns: 300 },
    );
  });

  test('for a name that starts with a byte order mark, and for 5,000 buildings', () => {
    expectRoundTrip({ ...thornhold, name: '\uFEFFThornhold' });
    expectRoundTrip(
      planOf(
        5,
        Array.from({ length: 5000 }, (_, index) => at('wall', index, -index % 7 || 1)),
      ),
    );
  });
});

describe('the longest legal link is at most 500 characters', () => {
  // ASCII that is not letters is the dearest text, at 7.5 bits a byte.
  const dearest = {
    name: '~'.repeat(120),
    plot: 'reedrot-fen',
    budget: 1_000_000_000,
    guild: { name: 'z'.repeat(24), tag: 'ZZZZ', kind: 'Syndicate', crest: 'thorn' },
  };

  test.each([1, 2, 3])('for full scattered city %i', (seed) => {
    const plan = { ...fullCity(seed), ...dearest };
    expect([BASE.length, plan.buildings.length, codesOf(plan)]).toEqual([80, 191, []]);
    expect(linkOf(plan).length).toBeLessThanOrEqual(500);
    expectRoundTrip(plan);
  });

  // The packing is a number below the product of its radixes, which the counts alone decide, and
  // which each further building raises. So the bound is met by some way of filling every count
  // group, with the last layer on the first free tiles, where its digit is the highest.
  test('for every way to fill the count groups', () => {
    const splits = (total, most) =>
      Array.from({ length: Math.min(total, most) + 1 }, (_, count) => [count, total - count]);
    const props = splits(16, 10).flatMap(([banners, rest]) =>
      splits(rest, 12 - banners).map(([crates, lamps]) => ({
        'banner-pole': banners,
        crates,
        lamp: lamps,
      })),
    );
    const houses = splits(10, 10).map(([gable, side]) => ({
      'house-gable': gable,
      'house-side': side,
    }));
    const gates = splits(4, 4).map(([x, z]) => ({ 'gate-x': x, 'gate-z': z }));
    const tiles = landTiles(cityRules, 5);
    const lengthWith = (counts) => {
      const buildings = cityRules.buildings
        .toReversed()
        .flatMap(({ id, maxByCityRank }) => Array(counts[id] ?? maxByCityRank[4]).fill(id))
        .map((type, index) =>
          at(type, tiles[index].x, tiles[index].z, type === 'guild-hall' ? 5 : 1),
        );
      return linkOf(planOf(5, buildings, dearest)).length;
    };
    // Each group's share of the length is its own, so the others can rest at an even split.
    const even = {
      'house-gable': 5,
      'house-side': 5,
      'gate-x': 2,
      'gate-z': 2,
      'banner-pole': 5,
      crates: 5,
      lamp: 6,
    };
    const lengths = [...props, ...houses, ...gates].map((split) =>
      lengthWith({ ...even, ...split }),
    );
    expect(Math.max(...lengths)).toBeLessThanOrEqual(490);
  });

  test('for a guild name padded with spaces', () => {
    const padded = { ...thornhold, guild: { ...guild, name: `Thorn${' '.repeat(900)}Wardens` } };
    expect(linkOf(padded)).toBe(linkOf(thornhold));
  });
});

describe('under other data', () => {
  test('reordered data changes neither link nor fingerprint', () => {
    const reordered = changedRules(({ buildings, plots, charter, countGroups }) => {
      for (const table of [buildings, plots, charter.kinds, charter.crests, countGroups])
        table.reverse();
    });
    expect(linkOf(thornhold, reordered)).toBe(linkOf(thornhold));
  });

  const extended = changedRules(({ buildings, cityRanks }, type) => {
    buildings.unshift({ ...type('well'), id: 'fountain', code: 16 });
    cityRanks[2].radius = 13;
    type('forge').ranks[0].gold += 25;
  });

  test('a link opens as the same plan, and tells how its gold changed', () => {
    const opened = readPlanLink(extended, linkOf(thornhold));
    expect(comparable(opened)).toEqual(comparable(thornhold));
    expect(opened.madeUnder).toEqual({ fingerprint: rulesFingerprint(cityRules), gold: 4175 });
    expect(rulesChange(extended, opened).message).toContain(
      'It cost 4,175 gold and now costs 4,200, and is legal.',
    );
  });

  test('a building from newer data is kept, and passed on', () => {
    const plan = planOf(1, [at('fountain', 2, 2), at('lamp', 1, 1)]);
    const opened = readPlanLink(cityRules, linkOf(plan, extended));
    expect(codesOf(opened)).toEqual(['unknown-building']);
    expect(comparable(readPlanLink(extended, linkOf(opened)))).toEqual(comparable(plan));
  });
});

test("a player's progress stays out of a link", () => {
  for (const plan of [thornhold, planOf(1, [at('moat', 1, 1)])]) {
    expect(linkOf({ ...plan, progress: { goldInHand: 5 } })).toBe(linkOf(plan));
  }
});

test('a plan is not packed if it has a field that the packing would lose, at any depth', () => {
  const madeUnder = { fingerprint: '0000abcd', gold: 1 };
  const holders = fc.constantFrom(
    (plan) => plan,
    (plan) => plan.guild,
    (plan) => plan.madeUnder,
    (plan) => plan.buildings.at(-1) ?? plan,
  );
  fc.assert(
    fc.property(legalPlans(), holders, fc.jsonValue(), (legal, holderIn, notes) => {
      const plan = structuredClone({ ...legal, guild, madeUnder });
      expect(packPlan(cityRules, plan)).toBeDefined();
      holderIn(plan).notes = notes;
      expect(packPlan(cityRules, plan)).toBeUndefined();
    }),
    { numRuns: 30 },
  );
});

test('made-up bytes with a good check give a plan or a clear error', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 400, size: 'max' }), (bytes) => {
      const kind = { document: planKind, screen: 'plan', code: 1, packing: { pack: () => bytes } };
      let outcome;
      try {
        outcome = readPlanLink(cityRules, writeLink(kind, BASE, thornhold)).format;
      } catch (error) {
        outcome = error;
      }
      expect(outcome === 'bastide-plan' || outcome instanceof InputError).toBe(true);
    }),
    { numRuns: 400 },
  );
});
