import { Z_95, type MeanEstimate, estimateMean } from '../../search/estimate';
import type { BattleOutcome } from './outcome';

/** A share from 0 to 1, with its 95 % confidence interval. */
export interface Rate {
  count: number;
  runs: number;
  share: number;
  low: number;
  high: number;
}

/** When something happened, in whole seconds, over the runs in which it did. Quartiles are interpolated. */
export interface Spread {
  happened: Rate;
  times?: {
    earliest: number;
    lowerQuartile: number;
    median: number;
    upperQuartile: number;
    latest: number;
  };
}

export interface Odds {
  wins: Rate;
  progress: MeanEstimate;
  gates: (Spread & { id: number })[];
  firstCapture: Spread;
}

export interface Comparison {
  /** The seeds on which only the first script won, and only the second. */
  onlyFirst: number;
  onlySecond: number;
  /** The chance of a split at least this uneven between two scripts that are equally good. */
  chance: number;
  better: 'first' | 'second' | 'noise';
}

const NOISE_ABOVE = 0.05;

/** Wilson's interval, which stays honest for few runs and for shares near 0 or 1. */
export function rateOf(count: number, runs: number): Rate {
  if (runs === 0) return { count, runs, share: 0, low: 0, high: 1 };
  const z2 = Z_95 * Z_95;
  const centre = (count + z2 / 2) / (runs + z2);
  const margin = (Z_95 * Math.sqrt((count * (runs - count)) / runs + z2 / 4)) / (runs + z2);
  const low = count === 0 ? 0 : centre - margin;
  const high = count === runs ? 1 : centre + margin;
  return { count, runs, share: count / runs, low, high };
}

export function winRateOf(outcomes: BattleOutcome[], ours: number): Rate {
  return rateOf(outcomes.filter(({ winner }) => winner === ours).length, outcomes.length);
}

export function meanProgressOf(outcomes: BattleOutcome[], ours: number): MeanEstimate {
  const { mean, low, high } = estimateMean(outcomes.map(({ progress }) => progress[ours]!));
  return { mean, low: Math.max(low, 0), high: Math.min(high, 1) };
}

export function oddsOf(outcomes: BattleOutcome[], ours: number): Odds {
  return {
    wins: winRateOf(outcomes, ours),
    progress: meanProgressOf(outcomes, ours),
    gates: (outcomes[0]?.gates ?? []).map(({ id }, index) => ({
      id,
      ...spreadOf(outcomes.map(({ gates }) => gates[index]?.fellAt)),
    })),
    firstCapture: spreadOf(outcomes.map(({ firstCapture }) => firstCapture)),
  };
}

function spreadOf(seconds: (number | undefined)[]): Spread {
  const sorted = seconds.filter((second) => second !== undefined).toSorted((a, b) => a - b);
  const happened = rateOf(sorted.length, seconds.length);
  if (sorted.length === 0) return { happened };
  const at = (share: number): number => {
    const rank = share * (sorted.length - 1);
    const [below, above] = [sorted[Math.floor(rank)]!, sorted[Math.ceil(rank)]!];
    return Math.round(below + (above - below) * (rank % 1));
  };
  const times = {
    earliest: at(0),
    lowerQuartile: at(0.25),
    median: at(0.5),
    upperQuartile: at(0.75),
    latest: at(1),
  };
  return { happened, times };
}

/** McNemar's exact test. The two lists must hold the same trials in the same order. */
export function compareScripts(
  first: BattleOutcome[],
  second: BattleOutcome[],
  ours: number,
): Comparison {
  const wonAlone = (won: BattleOutcome[], lost: BattleOutcome[]): number =>
    won.filter(
      ({ winner }, run) => winner === ours && run < lost.length && lost[run]!.winner !== ours,
    ).length;
  const onlyFirst = wonAlone(first, second);
  const onlySecond = wonAlone(second, first);
  const chance = Math.min(
    2 * chanceOfAtMost(Math.min(onlyFirst, onlySecond), onlyFirst + onlySecond),
    1,
  );
  const ahead = onlyFirst > onlySecond ? 'first' : 'second';
  return { onlyFirst, onlySecond, chance, better: chance > NOISE_ABOVE ? 'noise' : ahead };
}

/** Of at most `heads` in so many tosses of a fair coin. Pascal's triangle, halved each row, never overflows. */
function chanceOfAtMost(heads: number, tosses: number): number {
  const chances = new Float64Array(heads + 1);
  chances[0] = 1;
  for (let toss = 0; toss < tosses; toss++) {
    for (let count = heads; count >= 0; count--)
      chances[count] = (chances[count]! + (chances[count - 1] ?? 0)) / 2;
  }
  return chances.reduce((sum, chance) => sum + chance, 0);
}

/** No model of ours makes a battle certain, so nothing is printed beyond this far from either end. */
const SUREST_PERCENT = 5;

/** "62 %", "under 5 %". */
export function formatChance(share: number): string {
  const percent = Math.round(share * 100);
  if (percent < SUREST_PERCENT) return `under ${SUREST_PERCENT} %`;
  return percent > 100 - SUREST_PERCENT ? `over ${100 - SUREST_PERCENT} %` : `${percent} %`;
}

/** "48 to 74 %", or where it reaches an end "at most 9 %". */
export function formatChanceInterval({ low, high }: Pick<Rate, 'low' | 'high'>): string {
  const [from, to] = [Math.floor(low * 100), Math.ceil(high * 100)];
  if (from === 0) return to === 100 ? 'anything' : `at most ${to} %`;
  return to === 100 ? `at least ${from} %` : `${from} to ${to} %`;
}

/** "62 % (48 to 74 %)". */
export function formatRate(rate: Rate): string {
  return `${formatChance(rate.share)} (${formatChanceInterval(rate)})`;
}

/** "0.42 (0.37 to 0.47)". */
export function formatProgress({ mean, low, high }: MeanEstimate): string {
  return `${mean.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})`;
}
