import { dayInWords, daysAfter, daysBetween, type Day } from '../../calendar';
import { clamp, LARGEST_NUMBER } from '../../numbers';
import type { BuildStep } from '../order/crew';
import type { Progress } from '../plan';

// A week's income is taken to come in evenly, day by day. The game has no upkeep.

const WEEK = 7;
const HORIZON_YEARS = 100;

/** The day on which a step can be paid for. Null if that is past the horizon. */
export type DueDay = Day | null;

/** In sevenths of a gold piece, so that no rounding moves a date from one day to the next. */
function seventhsOn({ goldInHand = 0, income }: Progress, today: Day): number {
  const earned = income ? income.goldPerWeek * Math.max(0, daysBetween(income.since, today)) : 0;
  return clamp(goldInHand * WEEK + earned, 0, LARGEST_NUMBER * WEEK);
}

/** The gold in hand, with all that has come in since it was counted. Undefined if nobody has said. */
export function goldOn(progress: Progress, today: Day): number | undefined {
  const isKnown = progress.goldInHand !== undefined || progress.income !== undefined;
  return isKnown ? Math.floor(seventhsOn(progress, today) / WEEK) : undefined;
}

/** The gold and the income as they are today. What is not given carries over. */
export function countedOn(
  progress: Progress,
  today: Day,
  {
    gold = goldOn(progress, today),
    goldPerWeek = progress.income?.goldPerWeek,
  }: { gold?: number; goldPerWeek?: number },
): Progress {
  if (!goldPerWeek) return { ...progress, goldInHand: gold, income: undefined };
  return { ...progress, goldInHand: gold ?? 0, income: { goldPerWeek, since: today } };
}

/** A day for each step, or nothing without an income. A refund never puts a step before an earlier one. */
export function dueDays(
  steps: readonly BuildStep[],
  progress: Progress,
  today: Day,
): DueDay[] | undefined {
  const { income } = progress;
  if (!income) return undefined;
  const inHand = seventhsOn(progress, today);
  let days = 0;
  let due: DueDay = today;
  return steps.map(({ spent }) => {
    const needed = Math.ceil((spent * WEEK - inHand) / income.goldPerWeek);
    if (needed > days) {
      days = needed;
      due = days > HORIZON_YEARS * 366 ? null : daysAfter(today, days);
    }
    return due;
  });
}

/** "31 Jan 2027". Seen from `today`, also "31 Jan" and "today". */
export function dueInWords(due: DueDay, today?: Day): string {
  if (due === null) return `over ${HORIZON_YEARS} years away`;
  return due === today ? 'today' : dayInWords(due, today);
}
