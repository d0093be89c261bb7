import type { Plan } from '../../../src/engine/city/plan';
import { loadGameData, type GameData } from '../../../src/engine/data/game-data';
import { ROUND, USUAL_BATTLES, USUAL_SEED, withNextRound } from '../../../src/engine/defence/rate';
import { ratingOf, type Rating, type AssaultResult } from '../../../src/engine/defence/rating';
import { surveyDefence, type DefenceSurvey } from '../../../src/engine/defence/survey';
import {
  breachInWords,
  comparisonInWords,
  coverInWords,
  holdsInWords,
  intervalInWords,
  modelInWords,
} from '../../../src/engine/defence/wording';
import type { Fight } from '../../../src/engine/siege/analysis/outcome';
import { LARGEST_SEED } from '../../../src/engine/siege/scenario';
import { verdictOf } from '../../../src/engine/city/verdict';
import { dataFor } from '../../carried-rules';
import { untilCtrlC } from '../../ctrl-c';
import { dataCommand, report, warn, wholeNumberOption, type DataOptions } from '../../options';
import { showProgress } from '../../progress';
import { withTrialPool } from '../siege/trial-pool';
import { PLAN_ARGUMENT, readPlan } from './plan-input';

interface DefenceOptions extends DataOptions {
  beside?: string;
  battles: number;
  seed: number;
}

interface RatedCity {
  name: string;
  /** Left out if Ctrl-C came before its first round ended. */
  rating?: Rating;
  survey: DefenceSurvey;
}

export const defenceCommand = dataCommand(
  'defence',
  'say how many attackers a city holds off in our model, and where it is weakest',
)
  .argument(...PLAN_ARGUMENT)
  .option('--beside <plan>', 'another plan to compare it with')
  .option(
    '--battles <n>',
    `for each plan, in rounds of ${ROUND}`,
    wholeNumberOption(ROUND, 1000),
    USUAL_BATTLES,
  )
  .option('--seed <n>', "the first battle's seed", wholeNumberOption(0, LARGEST_SEED), USUAL_SEED)
  .action(async (argument: string, options: DefenceOptions) => {
    const data = await loadGameData((await dataFor(argument, options)).read);
    const plans = [await readPlan(data.city, argument)];
    if (options.beside !== undefined) plans.push(await readPlan(data.city, options.beside));
    const cities = plans.map((plan) => surveyed(data, plan));
    const rateAll = async (fight: Fight): Promise<void> => {
      for (const [place, plan] of plans.entries()) {
        for await (const rating of ratingsOf(data, plan, options, fight)) {
          cities[place]!.rating = rating;
          showProgress(`${plan.name}: ${intervalInWords(rating)}`);
        }
      }
    };
    await untilCtrlC(() => withTrialPool(data, rateAll));
    showProgress('');
    const rated = cities.flatMap(({ name, rating }) => (rating ? { name, rating } : []));
    const [own, beside] = cities.map(({ rating, survey: { weakest, covered, bare } }) => ({
      ...rating,
      weakest: { ...weakest.at, breaks: weakest.breaks, path: weakest.path },
      wall: { covered: covered.length, bare: bare.length },
    }));
    report(options, { ...own, beside }, () => [
      ...cities.flatMap(({ name, rating, survey }) => [
        rating
          ? `${name} holds against ${holdsInWords(rating)} (likely ${intervalInWords(rating)}).`
          : `${name} is not rated yet.`,
        breachInWords(data.city, survey.weakest),
        coverInWords(survey),
        '',
      ]),
      ...(rated.length > 1 ? [comparisonInWords(...rated)] : []),
      modelInWords(data),
    ]);
  });

/** Yields the rating after each round. */
async function* ratingsOf(
  data: GameData,
  plan: Plan,
  { battles, seed }: DefenceOptions,
  fight: Fight,
): AsyncGenerator<Rating> {
  let results: AssaultResult[] = [];
  while (results.length + ROUND <= battles) {
    results = await withNextRound(data, plan, results, { seed, fight });
    yield ratingOf(results);
  }
}

function surveyed(data: GameData, plan: Plan): RatedCity {
  const [problem] = verdictOf(data.city, plan).problems;
  if (problem) warn(`${plan.name} is rated as drawn, but has a problem: ${problem.message}.`);
  return { name: plan.name, survey: surveyDefence(data, plan) };
}
