import { parseArgs } from 'node:util';
import { groupBy, lowestBy } from '../src/engine/lists';
import { climb } from '../src/engine/search/climb';
import { diceOf } from '../src/engine/search/dice';
import { estimateGain, estimateMean } from '../src/engine/search/estimate';
import { FIRST_FRESH_RUN, type Scorer } from '../src/engine/search/race';
import {
  ADVICE_BATTLES,
  FRESH_SHARE,
  ideasFor,
  planScorer,
} from '../src/engine/siege/advice/advise';
import { withIdeas, type Idea } from '../src/engine/siege/advice/idea';
import { fightPaired, planResultOf, type PlanResult } from '../src/engine/siege/advice/paired';
import { createTrialRunner, type Fight } from '../src/engine/siege/analysis/outcome';
import { DEFAULT_STRENGTH_RANGE } from '../src/engine/siege/analysis/trials';
import { gameData } from '../test/siege';
import { isUphill, randomBattle, UPHILL_BATTLES } from './advice-battles';

const { values } = parseArgs({
  options: {
    /** For each search. The random search gets twice as many. */
    battles: { type: 'string', default: String(ADVICE_BATTLES.usual * (1 - FRESH_SHARE)) },
    /** The fresh runs that judge each winner. */
    runs: { type: 'string', default: '100' },
    /** On how many of the battles the random search runs. */
    compare: { type: 'string', default: String(UPHILL_BATTLES.length) },
    /** Only says which battles, up to this number, pass the rule that chose the ten. */
    sift: { type: 'string' },
  },
});
if (values.sift) {
  console.log(Array.from({ length: Number(values.sift) }, (_, at) => at + 1).filter(isUphill));
  process.exit();
}
const [budget, compared] = [Number(values.battles), Number(values.compare)];
const freshRuns = Array.from({ length: Number(values.runs) }, (_, run) => FIRST_FRESH_RUN + run);

const runTrial = createTrialRunner(gameData);
const fight: Fight = async (scenarios) => scenarios.map(runTrial);

/** Plans of the same ideas, each topic in half of them. There are as many plans as each has runs. */
async function searchAtRandom(ideas: Idea[], score: Scorer<Idea[]>, seed: number): Promise<Idea[]> {
  const pick = diceOf(seed);
  const topics = [...groupBy(ideas, ({ topic }) => topic).values()];
  const runs = Math.floor(Math.sqrt(2 * budget));
  const tried = [];
  for (let plan = 0; plan < Math.floor((2 * budget) / runs); plan++) {
    const candidate = topics.flatMap((choices) => pick([], [pick(...choices)]));
    const scores = await score(Array.from({ length: runs }, (_, run) => ({ candidate, run })));
    tried.push({ candidate, mean: estimateMean(scores).mean });
  }
  return lowestBy(tried, ({ mean }) => -mean)!.candidate;
}

async function judged(number: number, search: 'none' | 'ours' | 'random'): Promise<PlanResult> {
  const question = { data: gameData, range: DEFAULT_STRENGTH_RANGE, ...randomBattle(number) };
  const { scenario, ours } = question;
  const [ideas, score] = [ideasFor(question), planScorer(question, fight)];
  const plan = await {
    none: async () => [],
    ours: async () => (await climb({ ideas, score, budget }))[0] ?? [],
    random: () => searchAtRandom(ideas, score, number),
  }[search]();
  const planned = withIdeas(scenario, ours, plan);
  const [outcomes] = await fightPaired(question, [planned], freshRuns, fight);
  const { wins, progress } = planResultOf(outcomes!, ours);
  const words = plan.map((idea) => idea.words).join('. ');
  console.log(`| ${number} | ${search} | ${wins.count} | ${progress.mean.toFixed(2)} | ${words} |`);
  return { wins, progress };
}

function lead(first: PlanResult[], second: PlanResult[]): string {
  const gainIn = (valueOf: (standing: PlanResult) => number, digits: number): string => {
    const { mean, low, high } = estimateGain(first.map(valueOf), second.map(valueOf));
    return `${mean.toFixed(digits)} (${low.toFixed(digits)} to ${high.toFixed(digits)})`;
  };
  return `${gainIn(({ wins }) => 100 * wins.share, 0)} points of wins, ${gainIn(({ progress }) => progress.mean, 2)} of progress`;
}

console.log(
  `| Battle | Search | Wins of ${freshRuns.length} | Progress | Plan |\n|---|---|---|---|---|`,
);
const [unscripted, advised, random]: [PlanResult[], PlanResult[], PlanResult[]] = [[], [], []];
for (const number of UPHILL_BATTLES) {
  unscripted.push(await judged(number, 'none'));
  advised.push(await judged(number, 'ours'));
}
for (const number of UPHILL_BATTLES.slice(0, compared)) random.push(await judged(number, 'random'));
console.log(
  `\nWith ${budget} battles, the search adds ${lead(advised, unscripted)}. Target: 20 points.`,
);
if (random.length > 1)
  console.log(`It leads a random search of ${2 * budget} by ${lead(advised, random)}. Target: 0.`);
