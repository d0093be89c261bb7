import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, examples, planOf, planWithHall } from '../../../test/city';
import { cityRules as rules } from '../../../test/data';
import { afterAllCases } from '../../../test/variety';
import { footprint, isBarrier, sitesOf, spotOf } from '../city/buildings';
import { hallRoom } from '../city/hall-growth';
import { CORNERSTONE } from '../city/tiles';
import { goldOf, verdictOf } from '../city/verdict';
import { wallReport } from '../city/walls/seal';
import { Walk } from '../city/walls/walk';
import { CityDesigner } from './layout';
import { faultOf, whyNoDesign } from './refusal';
import { isOnSale, listOfPlan, usualList } from './request';
import { missingInWords } from './shopping';

const thornhold = examples.find(({ name }) => name === 'Thornhold');
const onSale = rules.buildings.filter(isOnSale).map(({ id }) => id);
const countIn = ({ buildings }, id) => buildings.filter(({ type }) => type === id).length;

function firstCity(start, wants = {}) {
  const designer = new CityDesigner(rules, { start, wants, seed: 1 });
  for (let nth = 0; nth < 8; nth++) {
    const layout = designer.layOut(nth);
    if (layout) return layout;
  }
  return undefined;
}

const requests = fc
  .record({
    cityRank: fc.integer({ min: 1, max: 5 }),
    plot: fc.constantFrom(...rules.plots.map(({ id }) => id)),
    spare: fc.option(fc.integer({ min: 0, max: 2500 }), { nil: undefined }),
    wants: fc.dictionary(fc.constantFrom(...onSale), fc.integer({ min: 0, max: 7 })),
    pinned: fc.array(
      fc.record({
        type: fc.constantFrom('house-gable', 'well', 'lamp', 'crates'),
        x: fc.integer({ min: -6, max: 4 }),
        z: fc.integer({ min: -6, max: 4 }),
      }),
      { maxLength: 2 },
    ),
    seed: fc.nat(),
  })
  .map(({ cityRank, plot, spare, wants, pinned, seed }) => {
    const budget = spare && goldOf(rules, planWithHall(cityRank, pinned)) + 500 + spare;
    return { start: planOf(cityRank, pinned, { plot, budget: budget || undefined }), wants, seed };
  })
  .filter((request) => !faultOf(rules, request));

test('a design is legal, sealed and open to visitors, keeps what is pinned and owns up to what it lacks', () => {
  const met = { cases: 0, designs: 0, shortages: new Set() };
  fc.assert(
    fc.property(requests, (request) => {
      const { start, wants } = request;
      const layout = new CityDesigner(rules, request).layOut(0);
      met.cases++;
      if (!layout) return;
      met.designs++;
      const { plan, missing } = layout;
      expect(verdictOf(rules, plan).problems).toEqual([]);
      expect(goldOf(rules, plan)).toBeLessThanOrEqual(start.budget ?? Infinity);
      expect(plan.buildings).toEqual(expect.arrayContaining(start.buildings));
      expect(wallReport(rules, plan)).toMatchObject({
        sealed: plan.cityRank >= 3,
        unreachable: [],
      });
      const sites = sitesOf(rules, plan.buildings);
      const solid = sites.filter(({ type }) => type.role !== 'gate').map(({ rect }) => rect);
      expect(new Walk(solid, solid).stepsTo(CORNERSTONE)).toBeLessThan(Infinity);
      // Only what is pinned may stand in the way of the Hall's growth.
      const inTheWay = hallRoom(rules, plan)?.note?.buildings ?? [];
      if (start.buildings.length === 0) expect(hallRoom(rules, plan)?.note).toBeUndefined();
      expect(inTheWay.filter((index) => index >= start.buildings.length)).toEqual([]);
      for (const [id, count] of Object.entries(wants)) {
        const lacking = missing.filter(({ type }) => type.id === id).length;
        expect(countIn(plan, id) + lacking).toBe(Math.max(count, countIn(start, id)));
      }
      for (const { why } of missing) met.shortages.add(why);
    }),
    { numRuns: 60 },
  );
  afterAllCases(() => {
    expect(met.designs).toBeGreaterThan(0.75 * met.cases);
    expect([...met.shortages]).toEqual(expect.arrayContaining(['gold', 'rank']));
  });
});

test.each([1, 2, 3, 4, 5])('the usual list fits at rank %i, with a street to the gate', (rank) => {
  const { plan, missing } = firstCity(planOf(rank), usualList(rules, rank));
  expect(missing).toEqual([]);
  const town = plan.buildings.filter((building) => !isBarrier(rules, building));
  const onStreet = town
    .map((building) => footprint(rules, building))
    .filter(({ x, z, width, depth }) => x + width > 0 && z <= 1 && z + depth > -1);
  expect(onStreet).toEqual([]);
});

test('a kept wall is filled, and mended where it has a gap', () => {
  const walls = thornhold.buildings.filter((building) => isBarrier(rules, building));
  const gapped = walls.filter(({ x, z }) => !(z === -11 && Math.abs(x) <= 1));
  const { plan, missing } = firstCity(planOf(3, gapped), listOfPlan(rules, thornhold));
  const barriers = plan.buildings.filter((building) => isBarrier(rules, building));
  expect(barriers.map(spotOf)).toEqual(expect.arrayContaining(gapped.map(spotOf)));
  expect(barriers.length).toBe(walls.length);
  expect([wallReport(rules, plan).sealed, missing]).toEqual([true, []]);
});

test('a half-built wall is finished along its own line', () => {
  const whole = firstCity(planOf(3), usualList(rules, 3)).plan;
  const half = whole.buildings.filter(({ type, x }) => type === 'wall' && x < 2);
  const { plan } = firstCity(planOf(3, half));
  const open = (wall) => ({ ...plan, buildings: plan.buildings.filter((one) => one !== wall) });
  const idle = half.filter((wall) => wallReport(rules, open(wall)).sealed);
  expect([wallReport(rules, plan).sealed, idle]).toEqual([true, []]);
});

test('the wall passes through a kept gate, on any side', () => {
  const { plan } = firstCity(planOf(3, [at('gate-x', -1, -9)]));
  expect([countIn(plan, 'gate-x'), countIn(plan, 'gate-z')]).toEqual([1, 0]);
  expect(wallReport(rules, plan)).toMatchObject({ sealed: true, unreachable: [] });
});

test('a kept Hall is raised where it stands', () => {
  const { plan } = firstCity(planOf(4, [at('guild-hall', -7, -3)]));
  expect(plan.buildings[0]).toEqual(at('guild-hall', -7, -3, 3));
});

test('what did not fit is named, with its cause', () => {
  const { missing } = firstCity(planOf(1, [], { budget: 500 }), { forge: 2, 'house-side': 2 });
  expect(missingInWords(missing)).toEqual([
    'No gold is left: House (side door)',
    'The rank allows no more: 2 × Forge',
  ]);
});

test('a budget that is too small is refused with one that will do', () => {
  const request = (budget) => ({ start: planOf(3, [], { budget }), wants: {}, seed: 1 });
  expect(firstCity(request(1000).start)).toBeUndefined();
  const [, least] = /costs ([\d,]+) gold/.exec(whyNoDesign(rules, request(1000), 8));
  expect(firstCity(request(Number(least.replace(',', ''))).start)).toBeDefined();
});

test('what is kept is named where it breaks a rule, or no wall can pass round it', () => {
  const keeping = (rank, ...kept) => ({ start: planOf(rank, kept), wants: {}, seed: 1 });
  expect(faultOf(rules, keeping(1, at('forge', 2, 2)))).toMatch(/kept breaks a rule.*Forge/);
  const atEdge = keeping(3, at('lamp', 0, 12));
  expect(firstCity(atEdge.start)).toBeUndefined();
  expect(whyNoDesign(rules, atEdge, 4)).toContain('Lamp at 0, 12');
});
