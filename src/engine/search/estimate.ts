import { sumOf } from '../lists';

/** A mean, with its 95 % confidence interval. */
export interface MeanEstimate {
  mean: number;
  low: number;
  high: number;
}

export const Z_95 = 1.959_964;

/** With under two values, nothing is known of the spread. */
export function estimateMean(values: readonly number[]): MeanEstimate {
  const mean = sumOf(values, Number) / (values.length || 1);
  const freedom = values.length - 1;
  if (freedom < 1) return { mean, low: -Infinity, high: Infinity };
  const variance = sumOf(values, (value) => (value - mean) * (value - mean)) / freedom;
  // Student's t, near enough from three values up.
  const t = Z_95 + 2.37 / freedom + 2.8 / (freedom * freedom) + 3.6 / (freedom * freedom * freedom);
  const margin = t * Math.sqrt(variance / values.length);
  return { mean, low: mean - margin, high: mean + margin };
}

/** How much better the first is, over the runs that both have had. What a run does to both cancels out. */
export function estimateGain(scores: readonly number[], against: readonly number[]): MeanEstimate {
  return estimateMean(scores.slice(0, against.length).map((score, run) => score - against[run]!));
}
