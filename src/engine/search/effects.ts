import { groupBy, sumOf } from '../lists';

/** One score, of several choices made together. */
export interface Observation<Choice> {
  choices: Choice[];
  run: number;
  score: number;
}

/** What a choice adds to the score, with its standard error. */
export interface Effect {
  mean: number;
  error: number;
}

/** A choice counts as if so many more trials had shown no effect, so that one lucky trial does not lead. */
const DOUBTING_TRIALS = 10;
const FITTING_PASSES = 20;

/** A ridge regression. Each run has a term of its own, which takes out what its seed and enemy do to all alike. */
export function fitEffects<Choice>(
  choices: Choice[],
  observations: Observation<Choice>[],
): Map<Choice, Effect> {
  const rows = observations.map((one) => ({ ...one, unexplained: one.score }));
  const runs = [...groupBy(rows, ({ run }) => run).values()];
  const terms = choices.map((choice) => ({
    choice,
    mean: 0,
    rows: rows.filter((row) => row.choices.includes(choice)),
  }));

  // One term at a time takes what the others leave unexplained.
  const refit = (some: typeof rows, effect: number, doubt: number): number => {
    const fitted = sumOf(some, ({ unexplained }) => unexplained + effect) / (some.length + doubt);
    for (const row of some) row.unexplained -= fitted - effect;
    return fitted;
  };
  for (let pass = 0; pass < FITTING_PASSES; pass++) {
    for (const sameRun of runs) refit(sameRun, 0, 0);
    for (const term of terms) term.mean = refit(term.rows, term.mean, DOUBTING_TRIALS);
  }

  const squares =
    sumOf(rows, ({ unexplained }) => unexplained * unexplained) +
    DOUBTING_TRIALS * sumOf(terms, ({ mean }) => mean * mean);
  // Where no score has differed yet, any spread will do to tell the tried from the untried.
  const variance = squares / Math.max(rows.length - runs.length, 1) || 1;
  return new Map(
    terms.map(({ choice, mean, rows: { length } }) => [
      choice,
      { mean, error: Math.sqrt(variance / (length + DOUBTING_TRIALS)) },
    ]),
  );
}
