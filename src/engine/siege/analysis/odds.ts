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

const Z_95 = 1.959_964;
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

export function oddsOf(outcomes: BattleOutcome[], ours: number): Odds {
  return {
    wins: winRateOf(outcomes, ours),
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

/** "62 % (48 to 74 %)". */
export function formatRate({ share, low, high }: Rate): string {
  return `${Math.round(share * 100)} % (${Math.floor(low * 100)} to ${Math.ceil(high * 100)} %)`;
}
