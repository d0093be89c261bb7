import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, planOf, planWithHall, thornhold } from '../../../../test/city';
import { cityRules as rules } from '../../../../test/data';
import { daysAfter } from '../../calendar';
import { openDocument } from '../../documents/document';
import { readPlanLink, writePlanLink } from '../link/plan-link';
import { checklistLines, checklistRowsOf } from '../order/checklist';
import { buildOrder } from '../order/order';
import { planKind } from '../plan';
import { countedOn, dueDays, dueInWords, goldOn } from './income';
import { tick } from './tick';

const TODAY = '2027-12-20';
const earning = (goldPerWeek, gold?) => countedOn({}, TODAY, { gold, goldPerWeek });
const stepsOf = (plan, progress = plan.progress) => buildOrder(rules, plan, progress).steps;

test('a step is due on the first day that the gold covers it', () => {
  // The totals are 80, 230, 430 and 830, and 10 gold comes in a day.
  expect(dueDays(stepsOf(planWithHall(2)), earning(70, 100), TODAY)).toEqual([
    '2027-12-20',
    '2028-01-02',
    '2028-01-22',
    '2028-03-02',
  ]);
  expect(dueDays(stepsOf(planWithHall(2)), { goldInHand: 100 }, TODAY)).toBeUndefined();
});

test('no income piles up more gold than a saved plan can hold', () => {
  const progress = countedOn(earning(1e9), daysAfter(TODAY, 30), { goldPerWeek: 5 });
  expect(progress.goldInHand).toBe(1e9);
});

test('a refund brings no step before an earlier one', () => {
  const steps = [70, 0, 70, 80].map((spent) => ({ spent }));
  expect(dueDays(steps, earning(70), TODAY).map((day) => dueInWords(day, TODAY))).toEqual([
    '27 Dec',
    '27 Dec',
    '27 Dec',
    '28 Dec',
  ]);
});

test('dates hold still as the days pass and steps are ticked on time', () => {
  const steps = stepsOf(thornhold);
  const inputs = [fc.integer({ min: 1, max: 3000 }), fc.nat(500), fc.nat(12)] as const;
  fc.assert(
    fc.property(...inputs, (goldPerWeek, gold, done) => {
      const plan = { ...thornhold, progress: earning(goldPerWeek, gold) };
      const planned = dueDays(steps, plan.progress, TODAY);
      const progress = tick(rules, plan, steps.slice(0, done + 1));
      expect(dueDays(stepsOf(plan, progress), progress, planned[done])).toEqual(
        planned.slice(done + 1),
      );
    }),
    { numRuns: 20 },
  );
});

test('a new income keeps what the old one brought in, and a new count replaces it', () => {
  const later = daysAfter(TODAY, 14);
  const raised = countedOn(earning(100, 50), later, { goldPerWeek: 700 });
  expect([later, daysAfter(later, 1)].map((day) => goldOn(raised, day))).toEqual([250, 350]);
  expect(goldOn(countedOn(raised, later, { gold: 5 }), later)).toBe(5);
  expect(countedOn(raised, later, { goldPerWeek: 0 })).toEqual({ goldInHand: 250 });
  expect(goldOn(raised, TODAY)).toBe(250);
});

test('a step that is centuries away gets no date', () => {
  expect(dueDays([{ spent: 1e9 }], earning(1), TODAY)).toEqual([null]);
});

test('the text to copy dates each step and rank', () => {
  const [plan, progress] = [planWithHall(2), { ...earning(70, 200), standing: planOf(1) }];
  const rows = checklistRowsOf(rules, plan, buildOrder(rules, plan, progress), progress, TODAY);
  expect(checklistLines(plan, rows).toSpliced(1, 1)).toEqual([
    'Test: 600 gold to go. The last step is due 29 Jan 2028.',
    '',
    'City rank 1',
    '[ ] Build Guild Hall at −5, 129: 200 gold (total 200), due 20 Dec 2027',
    '--- The gold in hand runs out here ---',
    '',
    'City rank 2, due 29 Jan 2028',
    '[ ] Raise the city to rank 2: 400 gold (total 600), due 29 Jan 2028',
  ]);
});

test('the income is saved in the file, stays out of links, and needs a real date', () => {
  const plan = planOf(1, [at('well', 2, 2)], { progress: earning(70) });
  expect(openDocument(planKind, 'city', plan)).toEqual(plan);
  expect(readPlanLink(rules, writePlanLink(rules, '/', plan)).progress).toBeUndefined();
  const income = { goldPerWeek: 70, since: '2027-02-30' };
  expect(() => openDocument(planKind, 'city', { ...plan, progress: { income } })).toThrow(
    'progress.income.since: must be a date like 2027-01-31',
  );
});
