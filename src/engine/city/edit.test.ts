import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, codesOf, planOf, planWithHall, rowOf, thornhold } from '../../../test/city';
import { cityRules } from '../../../test/data';
import { legalPlans } from '../../../test/random-city';
import { applyEdit, checkEdit } from './edit';
import { paletteOf } from './palette';

const build = (...buildings) => ({ kind: 'build', buildings });
const broken = (plan, edit) => checkEdit(cityRules, plan, edit).map(({ code }) => code);

test('on a legal plan, the ghost and the verdict agree', () => {
  const near = fc.integer({ min: -12, max: 12 });
  const types = fc.constantFrom(...cityRules.buildings.map(({ id }) => id));
  fc.assert(
    fc.property(legalPlans({ most: 40 }), types, near, near, fc.nat(), (plan, type, x, z, die) => {
      const index = die % plan.buildings.length;
      const old = plan.buildings[index];
      const edits = [build(at(type, x, z))];
      if (old) {
        edits.push(
          { kind: 'move', indexes: [0, index], dx: x >> 2, dz: z >> 2 },
          { kind: 'rerank', indexes: [index], to: [{ ...old, rank: (old.rank ?? 1) + 1 }] },
          { kind: 'turn', indexes: [index], to: [at(type, old.x, old.z)] },
        );
      }
      for (const edit of edits) {
        expect(new Set(broken(plan, edit))).toEqual(new Set(codesOf(applyEdit(plan, edit))));
      }
    }),
  );
});

test('problems that a plan already has refuse only what makes them worse', () => {
  const plan = planOf(2, [...rowOf('banner-pole', 5, 1, 1), at('well', 4, 4), at('lamp', 4, 4)], {
    budget: 10,
  });
  expect(broken(plan, { kind: 'move', indexes: [0], dx: 0, dz: 1 })).toEqual([]);
  expect(broken(plan, { kind: 'move', indexes: [5, 6], dx: -1, dz: 0 })).toEqual([]);
  expect(broken(plan, build(at('forge', -5, -5)))).toEqual(['over-budget']);
  expect(broken(plan, build(at('banner-pole', -5, -5)))).toEqual(['too-many', 'over-budget']);
});

test('an upgrade that grows into a neighbour rests on our reading', () => {
  const plan = planWithHall(3, [at('lamp', -2, 0)]);
  expect(
    checkEdit(cityRules, plan, { kind: 'rerank', indexes: [0], to: [at('guild-hall', -7, -3, 3)] }),
  ).toMatchObject([
    { code: 'overlap', tiles: [{ x: -2, z: 0 }], ourReading: expect.stringContaining('grow') },
  ]);
});

test('an overlap names both buildings and the tile', () => {
  expect(checkEdit(cityRules, thornhold, build(at('shrine', -9, 4)))[0].message).toBe(
    'Shrine overlaps the Wall on −9, 6',
  );
});

test('the palette counts types and groups, and names the rank that unlocks', () => {
  const entry = (plan, id) => paletteOf(cityRules, plan).find(({ type }) => type.id === id);
  expect(entry(thornhold, 'wall')).toMatchObject({ placed: 85, maximum: 100, full: false });
  expect(entry(thornhold, 'gate-x')).toMatchObject({
    placed: 0,
    full: true,
    group: { placed: 1, maximum: 1 },
  });
  expect(entry(thornhold, 'lamp').group).toEqual({
    id: 'prop',
    name: 'Props',
    placed: 7,
    maximum: 8,
  });
  expect(entry(planOf(1), 'barracks')).toMatchObject({ locked: true, needsCityRank: 3 });
});
