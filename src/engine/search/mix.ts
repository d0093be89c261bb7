import { groupBy, lowestBy, sumOf } from '../lists';
import { diceOf, type Dice } from './dice';
import { fitEffects, type Effect, type Observation } from './effects';
import type { Scorer } from './race';

/** A mix is a list of ideas, with at most one on each topic. The empty list is the user's own set-up. */
export interface MixSearch<Idea extends { topic: string }> {
  ideas: Idea[];
  score: Scorer<Idea[]>;
  /** The most trials to spend. A larger budget begins with the trials of a smaller one. */
  budget: number;
  /** The most mixes to give. */
  most: number;
  onLeader?: (leader: Idea[]) => void;
}

/** One way to settle a topic. With no idea, it is left as the user has it. */
interface Choice<Idea> {
  idea?: Idea;
}

/** So many mixes fight the same seed and enemy, so that the fit can tell a run's luck from an idea's effect. */
const MIXES_A_RUN = 8;
/** An idea is kept if its gain is above so much of its error. A stricter bar drops too many that help. */
const LEAST_GAIN_IN_ERRORS = 0.4;
/** A round is at least two runs, and grows with the search, so that a long one keeps many cores busy. */
const LEAST_RUNS_A_ROUND = 2;
const GROWTH_A_ROUND = 0.15;

/**
 * Thompson sampling over all topics at once: every trial mixes ideas from many topics, and so tells
 * something of each. Gives different mixes, the best first, and none if no idea seems to help.
 */
export async function searchMixes<Idea extends { topic: string }>(
  search: MixSearch<Idea>,
): Promise<Idea[][]> {
  const { ideas, score, budget, most, onLeader } = search;
  const topics = [...groupBy(ideas, ({ topic }) => topic).values()].map(
    (rivals): Choice<Idea>[] => [{}, ...rivals.map((idea) => ({ idea }))],
  );
  const pick = diceOf(1);
  const seen: Observation<Choice<Idea>>[] = [];
  let effects = fitEffects(topics.flat(), seen);
  for (let run = 0; seen.length < budget;) {
    const end = run + Math.max(Math.floor(run * GROWTH_A_ROUND), LEAST_RUNS_A_ROUND);
    const planned = [];
    for (; run < end; run++)
      for (const choices of drawMixes(topics, effects, pick)) planned.push({ choices, run });
    const round = planned.slice(0, budget - seen.length);
    const scores = await score(
      round.map((trial) => ({
        candidate: trial.choices.flatMap(({ idea }) => idea ?? []),
        run: trial.run,
      })),
    );
    round.forEach((trial, turn) => seen.push({ ...trial, score: scores[turn]! }));
    effects = fitEffects(topics.flat(), seen);
    onLeader?.(differentMixes(ideas, helpfulIdeas(topics, effects), 1)[0] ?? []);
  }
  return differentMixes(ideas, helpfulIdeas(topics, effects), most);
}

/** Each is the best under one guess at the true effects. No two are alike, since they would fight the same battle. */
function drawMixes<Option>(
  topics: Option[][],
  effects: Map<Option, Effect>,
  pick: Dice,
): Option[][] {
  const possible = topics.reduce((count, { length }) => count * length, 1);
  const mixes: Option[][] = [];
  for (let boldness = 1; mixes.length < Math.min(possible, MIXES_A_RUN);) {
    const mix = topics.map((choices) => drawBest(choices, effects, boldness, pick));
    if (mixes.some((other) => other.every((choice, topic) => choice === mix[topic])))
      boldness *= 1.2;
    else mixes.push(mix);
  }
  return mixes;
}

const STEPS = Array.from({ length: 101 }, (_, step) => step / 50 - 1);

function drawBest<Option>(
  choices: Option[],
  effects: Map<Option, Effect>,
  boldness: number,
  pick: Dice,
): Option {
  return lowestBy(choices, (choice) => {
    const { mean, error } = effects.get(choice)!;
    // Three even draws from −1 to 1 add up to nearly a standard normal one.
    return -(mean + boldness * error * sumOf([1, 2, 3], () => pick(...STEPS)));
  })!;
}

/** Those that gain enough, the best first. Failing those, the one that gains most. */
function helpfulIdeas<Idea>(topics: Choice<Idea>[][], effects: Map<Choice<Idea>, Effect>): Idea[] {
  const gains = topics
    .flatMap(([asItIs, ...changes]) =>
      changes.map((change) => {
        const [before, after] = [effects.get(asItIs!)!, effects.get(change)!];
        const error = Math.sqrt(before.error * before.error + after.error * after.error);
        return { idea: change.idea!, gain: after.mean - before.mean, error };
      }),
    )
    .filter(({ gain }) => gain > 0)
    .toSorted((a, b) => b.gain - a.gain);
  const clear = gains.filter(({ gain, error }) => gain > LEAST_GAIN_IN_ERRORS * error);
  return (clear.length > 0 ? clear : gains.slice(0, 1)).map(({ idea }) => idea);
}

/** Each next mix takes the next best idea on every topic that has one. Where none has, it does without the best idea. */
function differentMixes<Idea extends { topic: string }>(
  inOrder: Idea[],
  bestFirst: Idea[],
  most: number,
): Idea[][] {
  if (most === 0 || bestFirst.length === 0) return [];
  const topics = [...groupBy(bestFirst, ({ topic }) => topic).values()];
  const mix = inOrder.filter((idea) => topics.some(([best]) => best === idea));
  const replaceable = topics.filter(({ length }) => length > 1).map(([best]) => best);
  const left = bestFirst.filter((idea, place) =>
    replaceable.length > 0 ? !replaceable.includes(idea) : place > 0,
  );
  return [mix, ...differentMixes(inOrder, left, most - 1)];
}
