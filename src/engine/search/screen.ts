import { groupBy, sumOf } from '../lists';
import { diceOf } from './dice';
import type { Scorer } from './race';

/** Candidates that share a run, so that what the run does to all of them can be taken out. */
const PER_RUN = 8;
/** An idea counts as if so many more trials had shown no effect, so that one lucky trial does not lead. */
const DOUBTING_TRIALS = 6;
const FITTING_PASSES = 20;

/**
 * What each idea adds to the score. Every trial mixes ideas from many topics, and so tells something
 * of each: tried alone, an idea would get a tenth as many trials.
 */
export async function screen<Idea extends { topic: string }>(
  ideas: Idea[],
  score: Scorer<Idea[]>,
  trials: number,
  firstRun: number,
): Promise<Map<Idea, number>> {
  const pick = diceOf(trials);
  const topics = [...groupBy(ideas, ({ topic }) => topic).values()];
  // Each topic deals its ideas and some blanks like cards, so that all come up about as often.
  const decks = topics.map((): Idea[][] => []);
  const deal = (deck: Idea[][], topic: number): Idea[] => {
    const choices = topics[topic]!.map((idea) => [idea]);
    if (deck.length === 0)
      deck.push(...choices, ...choices.filter((_, at) => at % 3 === 0).map(() => []));
    return deck.splice(pick(...deck.keys()), 1)[0]!;
  };
  const runs = Array.from({ length: trials }, (_, trial) => ({
    candidate: decks.flatMap(deal),
    run: firstRun + Math.floor(trial / PER_RUN),
  }));
  const scores = await score(runs);
  const rows = runs.map((run, trial) => ({ ...run, unexplained: scores[trial]! }));

  // Least squares, one term at a time: each takes what the others leave unexplained.
  const refit = (some: typeof rows, effect: number, doubt: number): number => {
    const fitted = sumOf(some, ({ unexplained }) => unexplained + effect) / (some.length + doubt);
    for (const row of some) row.unexplained -= fitted - effect;
    return fitted;
  };
  const effects = new Map(ideas.map((idea) => [idea, 0]));
  for (let pass = 0; pass < FITTING_PASSES; pass++) {
    for (const sameRun of groupBy(rows, ({ run }) => run).values()) refit(sameRun, 0, 0);
    for (const [idea, effect] of effects) {
      const withIt = rows.filter(({ candidate }) => candidate.includes(idea));
      effects.set(idea, refit(withIt, effect, DOUBTING_TRIALS));
    }
  }
  return effects;
}
