import type { Plan } from '../../city/plan';
import { clamp } from '../../numbers';
import { estimateMean, type MeanEstimate } from '../../search/estimate';
import { formatChance, rateOf } from '../../siege/analysis/odds';
import type { BattleOutcome } from '../../siege/analysis/outcome';
import type { Scenario } from '../../siege/scenario';
import { formatClock } from '../../siege/time';
import { sumOf } from '../../lists';
import { formatNumber } from '../../words';

/** The alliance that holds the castle as a battle begins. */
export const DEFENDERS = 0;

interface BattleFigure {
  title: string;
  unit: 'captures' | 'seconds' | 'percent';
  /** What never happens counts as happening at the battle's end. */
  of: (outcome: BattleOutcome, length: number) => number;
}

export const BATTLE_FIGURES = {
  captures: { title: 'Captures', unit: 'captures', of: ({ captures }) => captures },
  'time-to-breach': {
    title: 'Time to a breach',
    unit: 'seconds',
    of: ({ firstBreach }, length) => firstBreach ?? length,
  },
  'time-to-capture': {
    title: 'Time to a capture',
    unit: 'seconds',
    of: ({ firstCapture }, length) => firstCapture ?? length,
  },
  'defender-wins': {
    title: 'The defenders win',
    unit: 'percent',
    of: ({ winner }) => (winner === DEFENDERS ? 100 : 0),
  },
} satisfies Record<string, BattleFigure>;

export interface BattleMeasure {
  kind: keyof typeof BATTLE_FIGURES;
  scenario: Scenario;
  runs: number;
}

/** An outcome that the data decides. The plans must keep the rules to begin with. */
export type Measure =
  | { kind: 'gold-to-rank'; rank: number }
  | { kind: 'plans-broken'; plans: Plan[] }
  | BattleMeasure;

export function isBattleKind(kind: string): kind is BattleMeasure['kind'] {
  return Object.hasOwn(BATTLE_FIGURES, kind);
}

export function isFought(measure: Measure): measure is BattleMeasure {
  return isBattleKind(measure.kind);
}

export function unitOf(kind: Measure['kind']): BattleFigure['unit'] | 'gold' | 'plans' {
  if (isBattleKind(kind)) return BATTLE_FIGURES[kind].unit;
  return kind === 'gold-to-rank' ? 'gold' : 'plans';
}

export function measureName(measure: Measure): string {
  if (isFought(measure)) return `${BATTLE_FIGURES[measure.kind].title} (${measure.scenario.name})`;
  return measure.kind === 'gold-to-rank'
    ? `Gold to reach rank ${measure.rank}`
    : `Plans broken (of ${formatNumber(measure.plans.length)})`;
}

export function measureInWords({ kind }: Measure, amount: number): string {
  const unit = unitOf(kind);
  if (unit === 'percent') return formatChance(amount / 100);
  return unit === 'seconds' ? formatClock(amount) : formatNumber(Number(amount.toFixed(2)));
}

export function estimateOf(measure: Measure, samples: number[]): MeanEstimate {
  const { mean, low, high } = estimateMean(samples);
  if (!isFought(measure)) return { mean, low: mean, high: mean };
  const unit = unitOf(measure.kind);
  if (unit === 'percent') {
    const wins = rateOf(sumOf(samples, Math.sign), samples.length);
    return { mean, low: 100 * wins.low, high: 100 * wins.high };
  }
  // A few battles with the same count of captures do not show that all have it.
  const unseen = unit === 'captures' && low === high ? rateOf(0, samples.length).high : 0;
  return { mean, low: clamp(low - unseen, 0, mean), high: high + unseen };
}
