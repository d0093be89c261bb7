import { expect, test } from 'vitest';
import { at, changedRules, planOf, thornhold } from '../../../../test/city';
import { cityRules } from '../../../../test/data';
import { footprint } from '../../city/buildings';
import { ranksAfter } from '../../city/land';
import { formatTile, tilesOf } from '../../city/tiles';
import { verdictOf } from '../../city/verdict';
import { generatedCity } from './generate';
import { impactOn, summaryOf } from './plans';
import { goldByRank } from './rank-gold';

const under = (edit) => ({ before: cityRules, after: changedRules(edit) });

test('a smaller radius breaks Thornhold on exactly the tiles beyond it', () => {
  const { effect, caused } = impactOn(
    thornhold,
    under((rules) => (rules.cityRanks[2].radius = 11)),
  );
  const beyond = thornhold.buildings
    .flatMap((building) => tilesOf(footprint(cityRules, building)))
    .filter(({ x, z }) => x * x + z * z > 121);
  expect(effect).toBe('breaks');
  expect(caused.flatMap(({ tiles }) => tiles.map(formatTile)).sort()).toEqual(
    beyond.map(formatTile).sort(),
  );
});

test('a bill that moves with the radius is put down to the move of the Hall', () => {
  const plan = planOf(2, [at('guild-hall', 3, -2)]);
  const smaller = under((rules) => (rules.cityRanks[0].radius = 6));
  expect(impactOn(plan, smaller)).toMatchObject({
    effect: 'reprices',
    hallMove: { message: expect.stringContaining('Moving loses 100 gold') },
  });
  const dearer = under((_, type) => (type('guild-hall').ranks[0].gold = 300));
  expect(impactOn(plan, dearer).hallMove).toBeUndefined();
});

test('each kind of effect is told apart', () => {
  const [poor, exact] = [4100, 4175].map((budget) => ({ ...thornhold, budget }));
  const lawless = { ...thornhold, buildings: [...thornhold.buildings, at('lamp', 13, 0)] };
  const radius = (tiles) => under((rules) => (rules.cityRanks[2].radius = tiles));
  const dearer = under((_, type) => (type('wall').ranks[0].gold = 6));
  const impacts = [
    impactOn(poor, radius(11)),
    impactOn(lawless, radius(11)),
    impactOn(exact, dearer),
    impactOn(lawless, radius(14)),
    impactOn(
      poor,
      under((_, type) => (type('wall').ranks[0].gold = 4)),
    ),
    impactOn(
      poor,
      under((_, type) => (type('wall').name = 'Rampart')),
    ),
  ];
  expect(impacts.map(({ effect }) => effect)).toEqual([
    'breaks',
    'worsens',
    'over-budget',
    'mends',
    'reprices',
    'none',
  ]);
  expect(summaryOf(impacts)).toBe(
    '1 of 6 plans becomes illegal. 1 goes over budget. 1 becomes legal. The cost of 2 plans changes by −85 to +85 gold.',
  );
});

test('gold to reach each rank counts the Hall, and stops at a rank that is out of reach', () => {
  const ranks = goldByRank(
    under((rules) => ([rules.charter.gold, rules.cityRanks[3].hallRank] = [100, 4])),
  );
  expect(ranks.map(({ before }) => before)).toEqual([230, 830, 1930, 3930, 7230]);
  expect(ranks.map(({ after }) => after)).toEqual([250, 850, 1950, undefined, undefined]);
});

test('generated cities are legal and repeatable, and use every rank, plot and common building', () => {
  const cities = ranksAfter(0, 100).map((number) => generatedCity(cityRules, number));
  expect(cities.every((city) => city && verdictOf(cityRules, city).legal)).toBe(true);
  expect(generatedCity(cityRules, 8)).toEqual(cities[7]);
  const kinds = (values) => new Set(cities.flatMap(values)).size;
  expect([kinds(({ cityRank }) => cityRank), kinds(({ plot }) => plot)]).toEqual([5, 2]);
  expect(kinds(({ buildings }) => buildings.map(({ type }) => type))).toBeGreaterThanOrEqual(14);
});
