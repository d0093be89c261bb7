import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  at,
  changedRules,
  codesOf,
  planOf,
  planWithHall,
  rowOf,
  thornhold,
} from '../../../test/city';
import { cityRules } from '../../../test/data';
import { legalPlans } from '../../../test/random-city';
import { afterAllCases } from '../../../test/variety';
import { fixesFor } from './fixes';
import { buildOrder } from './order/order';
import { outcomeOfEdit } from './outcome';
import { goldOf } from './verdict';

const build = (...buildings) => ({ kind: 'build', buildings });
const fixes = (plan, edit, rules = cityRules) =>
  fixesFor(rules, plan, outcomeOfEdit(rules, plan, edit));
const messages = (plan, edit) => fixes(plan, edit).map(({ message }) => message);
const figure = (message, pattern) => Number(pattern.exec(message)?.[1].replaceAll(',', '') ?? NaN);
const spotOf = ({ type, x, z }) => ({ type, x, z });

const fewerWellsLater = changedRules((_, type) => (type('well').maxByCityRank = [2, 2, 1, 0, 3]));

test.each([
  ['bundled', cityRules],
  ['designed', fewerWellsLater],
])(
  'under %s data, any fix gives a legal plan with the building placed, at the price quoted',
  (_, rules) => {
    const near = fc.integer({ min: -14, max: 14 });
    const types = fc.constantFrom(...rules.buildings.map(({ id }) => id));
    const slack = fc.option(fc.nat(600), { nil: undefined, freq: 3 });
    const kinds = new Set();
    fc.assert(
      fc.property(
        legalPlans({ rules, most: 40 }),
        slack,
        types,
        near,
        near,
        fc.nat(),
        (city, spare, type, x, z, die) => {
          const plan = {
            ...city,
            budget: spare === undefined ? spare : goldOf(rules, city) + spare,
          };
          const index = die % plan.buildings.length;
          const old = plan.buildings[index];
          const edits = [build(at(type, x, z))];
          if (old) {
            edits.push(
              { kind: 'move', indexes: [index], dx: x >> 1, dz: z >> 1 },
              { kind: 'rerank', indexes: [index], to: [{ ...old, rank: (old.rank ?? 1) + 1 }] },
              { kind: 'turn', indexes: [index], to: [at(type, old.x, old.z)] },
            );
          }
          for (const edit of edits) {
            const asked = outcomeOfEdit(rules, plan, edit);
            for (const { kind, message, result, placed } of fixesFor(rules, plan, asked)) {
              kinds.add(kind);
              expect(codesOf(result, rules)).toEqual([]);
              expect(result.buildings).toContain(placed[0]);
              expect(placed[0].type).toBe(asked.placed[0].type);
              if (kind !== 'spot') expect(placed.map(spotOf)).toEqual(asked.placed.map(spotOf));
              const { gold } = buildOrder(rules, result);
              expect(result.budget).toBe(figure(message, /budget \w+ ([\d,]+)/) || plan.budget);
              if (result.budget !== plan.budget) expect(result.budget).toBe(gold);
              const quoted = figure(message, /for ([\d,]+) gold/);
              if (kind === 'city-rank') expect(quoted).toBe(gold - goldOf(rules, asked.result));
              else expect(result.cityRank).toBe(plan.cityRank);
            }
          }
        },
      ),
    );
    afterAllCases(() => expect(kinds.size).toBe(3));
  },
);

test('a refusal offers the nearest spot, the rank that allows it, or the budget', () => {
  expect(messages(planWithHall(1), build(at('lamp', 9, 0)))).toEqual([
    'Fits 1 tile to the left',
    'Fits at city rank 2, for 400 gold',
  ]);
  expect(messages(planOf(1, [], { budget: 230 }), build(at('lamp', 2, 2)))).toEqual([
    'Fits a budget of 250 gold',
  ]);
  expect(messages(thornhold, build(at('guild-hall', 40, 40)))).toEqual([]);
});

test('a rank that passes the budget raises both at once', () => {
  expect(fixes(thornhold, build(at('guard-tower', -8, 4)))).toMatchObject([
    {
      message: 'Fits at city rank 4, for 1,500 gold. The budget becomes 5,795',
      result: { cityRank: 4, budget: 5795 },
      placed: [at('guard-tower', -8, 4)],
    },
  ]);
});

test('a rank comes with the Hall that it needs: upgraded, moved or new', () => {
  const houses = [-6, -2, 2].flatMap((x) => [at('house-gable', x, 5), at('house-gable', x, -9)]);
  const seventh = build(at('house-gable', 5, -2));
  expect(messages(planWithHall(3, houses), seventh)).toEqual([
    'Fits at city rank 4 with the Hall at rank 3, for 2,000 gold',
  ]);
  expect(messages(planWithHall(3, [...houses, ...rowOf('lamp', 1, -7, 2)]), seventh)).toEqual([
    'Fits at city rank 4 with the Hall at rank 3 and moved 1 tile up, for 2,100 gold',
  ]);
  expect(messages(planOf(1), build(at('shrine', 2, 2)))).toEqual([
    'Fits at city rank 3 with a new rank 2 Hall, for 1,700 gold',
  ]);
});
