import type { AlmanacRules } from '../data/almanac-rules';
import { lowestBy, sumOf } from '../lists';
import { fight, SLACK, type FieldOutcome, type ArmySide } from './fight';
import type { FieldBattle } from './scores';
import type { Troop, Stack } from './troops';

export const ANY_LOSSES = 100;

export interface Goal {
  side: ArmySide;
  /** The most that the side may lose in winning. */
  lossPercent: number;
}

/**
 * The smallest count that meets the goal in `battleOf(count)`. The goal holds both for the exact
 * share and for the losses once they are rounded to whole troops.
 */
export function fewestFor(
  rules: AlmanacRules,
  { side, lossPercent }: Goal,
  battleOf: (count: number) => FieldBattle,
): number {
  const allowed = (lossPercent / 100) * (1 + SLACK);
  const outcomeOf = (count: number): FieldOutcome => fight(rules, battleOf(count));
  const meetsExactly = ({ winner, lossShare }: FieldOutcome): boolean =>
    winner === side && lossShare <= allowed;
  const meets = (outcome: FieldOutcome): boolean =>
    meetsExactly(outcome) &&
    sumOf(outcome[side], ({ lost }) => lost) <=
      allowed * sumOf(outcome[side], ({ count }) => count);

  let count = firstWhere((tried) => meetsExactly(outcomeOf(tried)));
  // Rounding jumps about, so it cannot be bisected. It costs at most half a troop in each stack.
  while (!meets(outcomeOf(count))) count += stepAt(count);
  return count;
}

/** The first count that passes, where every count above it passes too. */
function firstWhere(passes: (count: number) => boolean): number {
  let [failed, passed] = [-1, 0];
  while (!passes(passed)) [failed, passed] = [passed, passed * 16 + 1];
  while (passed - failed > stepAt(passed)) {
    const middle = failed + Math.floor((passed - failed) / 2);
    if (passes(middle)) passed = middle;
    else failed = middle;
  }
  return passed;
}

/** One troop, until counts grow too large for floating point to tell neighbours apart. */
function stepAt(count: number): number {
  return Math.max(1, Math.floor(count * SLACK));
}

/** How many more of its largest stack a side needs to win. Undefined if it has no stack. */
export function reinforcementFor(
  rules: AlmanacRules,
  battle: FieldBattle,
  side: ArmySide,
): { fighter: Troop; more: number } | undefined {
  const stacks: Stack[] = battle[side];
  const largest = lowestBy(stacks, ({ count }) => -count);
  if (!largest) return undefined;
  const more = fewestFor(rules, { side, lossPercent: ANY_LOSSES }, (added) => ({
    ...battle,
    [side]: stacks.with(stacks.indexOf(largest), { ...largest, count: largest.count + added }),
  }));
  return { fighter: largest.fighter, more };
}
