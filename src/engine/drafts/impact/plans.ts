import { sitesOf } from '../../city/buildings';
import { hallMove, mainHall, type HallMove } from '../../city/hall';
import type { Plan } from '../../city/plan';
import type { CityNote, Problem } from '../../city/problem';
import { verdictOf, type Verdict } from '../../city/verdict';
import type { CityRules } from '../../data/city-schema';
import { isSame } from '../../same';
import { countOf, formatNumber, signed } from '../../words';

/** From the gravest down. */
export const EFFECTS = ['breaks', 'worsens', 'over-budget', 'mends', 'reprices', 'none'] as const;
export type PlanEffect = (typeof EFFECTS)[number];

export interface PlanImpact {
  plan: Plan;
  before: Verdict;
  after: Verdict;
  effect: PlanEffect;
  /** The problems that it did not have before. */
  caused: Problem[];
  /** A move of the Hall that is new or costs another sum. It changes a bill with no price changed. */
  hallMove?: CityNote;
}

export interface RulesPair {
  before: CityRules;
  after: CityRules;
}

export function impactOn(plan: Plan, rules: RulesPair): PlanImpact {
  const [before, after] = [verdictOf(rules.before, plan), verdictOf(rules.after, plan)];
  // Not by message, which changes when a building is only renamed.
  const keyOf = ({ code, buildings, tiles }: Problem): string =>
    `${code} ${tiles.length} ${buildings.join()}`;
  const known = new Set(before.problems.map(keyOf));
  const caused = after.problems.filter((problem) => !known.has(keyOf(problem)));
  const isMoveNew =
    before.breakdown.hall !== after.breakdown.hall &&
    !isSame(hallMoveUnder(rules.before, plan), hallMoveUnder(rules.after, plan));
  const note = isMoveNew ? after.notes.find(({ code }) => code === 'hall-must-move') : undefined;
  return { plan, before, after, caused, hallMove: note, effect: effectOf(before, after, caused) };
}

function hallMoveUnder(rules: CityRules, { buildings, cityRank }: Plan): HallMove | undefined {
  const hall = mainHall(sitesOf(rules, buildings));
  return hall && hallMove(rules, hall.building, cityRank);
}

/** A budget is its owner's choice, and no rule of the game. */
function isRuleOfTheGame({ code }: Problem): boolean {
  return code !== 'over-budget';
}

export function keepsTheRules({ problems }: Verdict): boolean {
  return !problems.some(isRuleOfTheGame);
}

function effectOf(before: Verdict, after: Verdict, caused: Problem[]): PlanEffect {
  if (caused.some(isRuleOfTheGame)) return keepsTheRules(before) ? 'breaks' : 'worsens';
  if (caused.length > 0) return 'over-budget';
  if (keepsTheRules(after) && !keepsTheRules(before)) return 'mends';
  return before.gold === after.gold ? 'none' : 'reprices';
}

export const EFFECT_WORDS: Record<PlanEffect, string> = {
  breaks: 'becomes illegal',
  worsens: 'has new problems',
  'over-budget': 'goes over its budget',
  mends: 'becomes legal',
  reprices: 'has a new cost',
  none: 'is not affected',
};

/** "4,175 → 4,295 gold (+120)", or only the gold where it stays. */
export function billInWords({ before, after }: PlanImpact): string {
  const now = `${formatNumber(after.gold)} gold`;
  if (before.gold === after.gold) return now;
  return `${formatNumber(before.gold)} → ${now} (${signed(after.gold - before.gold)})`;
}

export function summaryOf(impacts: readonly PlanImpact[]): string {
  const count = (effect: PlanEffect): number =>
    impacts.filter((each) => each.effect === effect).length;
  const moves = impacts.map(({ before, after }) => after.gold - before.gold).filter(Boolean);
  const [least, most] = [Math.min(...moves), Math.max(...moves)];
  const range = least === most ? signed(most) : `${signed(least)} to ${signed(most)}`;
  const plans = `${formatNumber(count('breaks'))} of ${countOf(impacts.length, 'plan')}`;
  return [
    `${plans} ${count('breaks') === 1 ? 'becomes' : 'become'} illegal.`,
    count('over-budget') > 0 && `${countOf(count('over-budget'), 'goes', 'go')} over budget.`,
    count('mends') > 0 && `${countOf(count('mends'), 'becomes', 'become')} legal.`,
    moves.length > 0
      ? `The cost of ${countOf(moves.length, 'plan')} changes by ${range} gold.`
      : 'No cost changes.',
  ]
    .filter(Boolean)
    .join(' ');
}
