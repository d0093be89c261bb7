import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asSet, at, planOf, planWithHall, rowOf, thornhold } from '../../../../test/city';
import { cityRules as rules } from '../../../../test/data';
import { legalPlans, startsAndPlans } from '../../../../test/random-city';
import { readDocument } from '../../documents/document';
import { checklistLines, checklistRowsOf } from '../order/checklist';
import { buildOrder } from '../order/order';
import { planKind, PRIORITIES } from '../plan';
import { progressRows } from './progress-rows';
import { cityToMark, onPlot, standingOf, startOf, toggleMarks, withStanding } from './standing';
import { tick } from './tick';
import { untick } from './untick';

const orderOf = (plan) =>
  buildOrder(rules, plan, { ...plan.progress, standing: startOf(rules, plan) });
const left = (plan) =>
  checklistRowsOf(rules, plan, orderOf(plan), plan.progress ?? {}, '2027-01-31');
const rows = (plan) => progressRows(rules, plan, left(plan), startOf(rules, plan));
const texts = (some) => some.map(({ text }) => text);
const done = (plan) => texts(rows(plan).filter(({ toDo }) => !toDo));
const toggled = (plan, row) => ({
  ...plan,
  progress: (row.toDo ? tick : untick)(rules, plan, row.steps),
});
const toggle = (plan, text) =>
  toggled(
    plan,
    rows(plan).find((row) => row.text === text),
  );
const marked = (plan, ...buildings) => ({
  ...plan,
  progress: withStanding(plan, toggleMarks(rules, plan, buildings)),
});
const tickAll = (plan) => (left(plan).length > 0 ? tickAll(toggled(plan, left(plan)[0])) : plan);
const priorities = fc.constantFrom(...PRIORITIES);

test('ticking from the top ends in the plan, and pays what the order said', () => {
  fc.assert(
    fc.property(startsAndPlans(), priorities, fc.boolean(), ([start, city], priority, isNew) => {
      const standing = isNew ? undefined : start;
      const plan = { ...city, progress: { standing, priority, goldInHand: 50 } };
      const { progress } = tickAll(plan);
      expect(asSet(progress.standing.buildings)).toEqual(asSet(plan.buildings));
      expect(progress.standing.cityRank).toBe(plan.cityRank);
      expect(50 - progress.goldInHand).toBe(orderOf(plan).gold);
    }),
    { numRuns: 8 },
  );
});

test('any row can be ticked or unticked, and leaves a city that has an order', () => {
  const clicks = fc.array(fc.noBias(fc.nat(1000)), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(startsAndPlans(), fc.boolean(), clicks, ([start, city], isNew, dice) => {
      let plan = { ...city, progress: { standing: isNew ? undefined : start } };
      for (const die of dice) {
        const all = rows(plan);
        const row = all[die % all.length];
        const before = startOf(rules, plan);
        plan = toggled(plan, row);
        expect(startOf(rules, plan)).not.toEqual(before);
        expect(orderOf(plan).message).toBeUndefined();
      }
    }),
    { numRuns: 15 },
  );
});

test('the list holds still while it is ticked from the top', () => {
  const lines = (plan) => rows(plan).map(({ text, world }) => text + world);
  const whole = lines(thornhold);
  let plan = thornhold;
  for (let count = 1; count <= whole.length; count++) {
    plan = toggled(plan, rows(plan)[count - 1]);
    expect([lines(plan), done(plan).length]).toEqual([whole, count]);
  }
});

test('a tick takes what its step needs, and nothing else', () => {
  expect(done(toggle(thornhold, 'Build Barracks'))).toEqual([
    'Found Thorn Wardens [THRN]',
    'Plant the Cornerstone in Beastmarch',
    'Build Guild Hall',
    'Raise the city to rank 2',
    'Upgrade Guild Hall to rank 2',
    'Raise the city to rank 3',
    'Build Barracks',
  ]);
});

test('unticking a rank takes back what needed it, and gives the gold back', () => {
  const built = tickAll({ ...thornhold, progress: { goldInHand: 1000 } });
  const plan = toggle(built, 'Raise the city to rank 3');
  expect(done(plan)).toContain('Build Forge');
  expect(done(plan).filter((text) => /Wall|Barracks|rank 3/.test(text))).toEqual([]);
  expect(plan.progress.goldInHand).toBe(1000 - 4175 + orderOf(plan).gold);
  expect(toggle(built, 'Found Thorn Wardens [THRN]').progress).toEqual({ goldInHand: 1000 });
});

test('a ticked run of walls stays ticked when it is made longer', () => {
  const built = tickAll(planWithHall(3, rowOf('wall', 15, -7, 6)));
  const longer = { ...built, buildings: [...built.buildings, at('wall', 8, 6)] };
  expect([orderOf(longer).gold, done(longer).at(-1)]).toEqual([5, 'Build Wall × 15']);
});

test('a ticked building that is moved must be demolished, and its rubble waited for', () => {
  const built = tickAll(planWithHall(2, [at('forge', 3, 3)]));
  const moved = { ...built, buildings: built.buildings.with(1, at('forge', 4, 3)) };
  const steps = ['Demolish Forge', 'Wait 60 seconds for the rubble to clear', 'Build Forge'];
  expect(texts(left(moved))).toEqual(steps);
  const razed = toggle(moved, steps[0]);
  expect(texts(left(razed))).toEqual(steps.slice(1));
  expect(texts(left(toggle(razed, steps[0])))).toEqual(steps);
  expect(texts(left(toggle(moved, steps[1])))).toEqual(steps.slice(2));
});

test('nothing is done on another plot, and all is again on the first', () => {
  const city = planOf(1, [at('well', 2, 2)]);
  const { steps } = orderOf(city);
  const unplaced = [
    { standing: { cityRank: 1, buildings: city.buildings } },
    { ticks: steps.map(({ key }) => key) },
  ];
  for (const progress of [tickAll(city).progress, ...unplaced]) {
    const away = onPlot(rules, { ...city, progress }, 'reedrot-fen');
    expect(done(away)).toEqual([]);
    expect(left(onPlot(rules, away, city.plot))).toEqual([]);
  }
});

test('ticks are paid from the gold in hand, and the copy holds what is left', () => {
  const city = planWithHall(2, [at('well', 2, 2)], { progress: { goldInHand: 490 } });
  const plan = toggle(toggle(city, 'Build Guild Hall'), 'Build Well');
  expect(plan.progress.goldInHand).toBe(10);
  expect(left(plan)).toMatchObject([{ gold: 400, toDo: { affordable: false } }]);
  expect(checklistLines(plan, left(plan))[0]).toBe('Test: 400 gold to go.');
});

test('a mark is a tick, and a tick is a mark', () => {
  const barracks = thornhold.buildings.find(({ type }) => type === 'barracks');
  const begun = toggle(thornhold, 'Build Guild Hall');
  expect(done(marked(begun, barracks))).toEqual(
    expect.arrayContaining(['Raise the city to rank 3', 'Build Barracks']),
  );
  const ticked = toggle(thornhold, 'Build Barracks');
  expect(done(marked(ticked, barracks))).not.toContain('Build Barracks');
  expect(cityToMark(rules, ticked)).toEqual(ticked.progress.standing);
});

describe('ticks in a file', () => {
  test('those of version 1 count with its standing city', () => {
    const plan = readDocument(planKind, 'file', readFileSync('test/fixtures/v1.plan.json', 'utf8'));
    const { buildings, plot } = plan.progress.standing;
    expect(standingOf(rules, plan)).toMatchObject({ plot, cityRank: 2, buildings });
    expect(withStanding(plan, undefined)).toEqual({
      ...plan.progress,
      standing: undefined,
      ticks: undefined,
    });
  });

  test('the first steps of any order leave the rest of its gold to go', () => {
    const journeys = fc.oneof(
      startsAndPlans(),
      legalPlans({ most: 30 }).map((plan) => [undefined, plan]),
    );
    fc.assert(
      fc.property(
        journeys,
        priorities,
        fc.noBias(fc.nat(1000)),
        ([standing, plan], priority, die) => {
          const { steps, gold } = buildOrder(rules, plan, { standing, priority });
          const taken = steps.slice(0, die % (steps.length + 1));
          const progress = { standing, priority, ticks: taken.map(({ key }) => key).toReversed() };
          expect(orderOf({ ...plan, progress }).gold).toBe(gold - (taken.at(-1)?.spent ?? 0));
        },
      ),
      { numRuns: 30 },
    );
  });

  test('one that skips steps, or whose building has moved since, still counts', () => {
    const plan = planWithHall(3, [at('barracks', 3, 3), at('well', -3, 5)]);
    const ticks = ['build barracks 1 3 3', 'build well 1 -3 6', 'nonsense'];
    expect(standingOf(rules, { ...plan, progress: { ticks } })).toMatchObject({
      cityRank: 3,
      buildings: [at('barracks', 3, 3), at('well', -3, 6)],
    });
  });
});
