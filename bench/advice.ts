import { parseArgs } from 'node:util';
import { groupBy, lowestBy, sumOf } from '../src/engine/lists';
import { diceOf } from '../src/engine/search/dice';
import { estimateMean } from '../src/engine/search/estimate';
import { searchMixes } from '../src/engine/search/mix';
import { FIRST_FRESH_RUN, type Scorer } from '../src/engine/search/race';
import { advise, ADVICE_BATTLES, ideasFor, planScorer } from '../src/engine/siege/advice/advise';
import { withIdeas, type Idea } from '../src/engine/siege/advice/idea';
import {
  fightPaired,
  planResultOf,
  type OddsQuestion,
  type PlanResult,
} from '../src/engine/siege/advice/paired';
import {
  createTrialRunner,
  type BattleOutcome,
  type Fight,
} from '../src/engine/siege/analysis/outcome';
import { DEFAULT_STRENGTH_RANGE } from '../src/engine/siege/analysis/trials';
import { gameData } from '../test/siege';
import { isUphill, randomBattle, UPHILL_BATTLES } from './advice-battles';

const { values } = parseArgs({
  options: {
    /** `gain`, `random` or both. */
    parts: { type: 'string', default: 'gain,random' },
    /** Which battles. A row does not depend on the others, so a run can be resumed or shared out. */
    only: { type: 'string', default: UPHILL_BATTLES.join() },
    /** For `gain`: the search and its check together. */
    battles: { type: 'string', default: String(ADVICE_BATTLES.usual) },
    /** For `random`: our search's battles. The random search gets twice as many. */
    compare: { type: 'string', default: '98' },
    /** For `random`: the fresh runs that judge each winner. */
    runs: { type: 'string', default: '40' },
    /** Only says which battles, up to this number, pass the rule that chose the ten. */
    sift: { type: 'string' },
  },
});
if (values.sift) {
  console.log(Array.from({ length: Number(values.sift) }, (_, at) => at + 1).filter(isUphill));
  process.exit();
}

/** Two plans on the same fresh runs. */
interface Contest {
  ours: PlanResult;
  other: PlanResult;
  note: string;
}

const runTrial = createTrialRunner(gameData);
/** The short search repeats the beginning of the long one. */
const fought = new Map<string, BattleOutcome>();
const fight: Fight = async (scenarios) =>
  scenarios.map((scenario) => {
    const key = JSON.stringify(scenario);
    if (!fought.has(key)) fought.set(key, runTrial(scenario));
    return fought.get(key)!;
  });

const wordsOf = (plan: Idea[]): string => plan.map(({ words }) => words).join('. ');

/** The search's first choice is counted even if the check prefers another, so that the check is not used to choose. */
async function againstNoScript(question: OddsQuestion): Promise<Contest> {
  let first: Idea[] = [];
  const { before, plans } = await advise(question, {
    ideas: ideasFor(question),
    battles: Number(values.battles),
    fight,
    onLeader: (leader) => (first = leader),
  });
  const plan = plans.find(({ ideas }) => wordsOf(ideas) === wordsOf(first));
  const verdict = plan?.gain.isClear ? 'Advised' : 'Within the error';
  return { ours: plan ?? before, other: before, note: `${verdict}: ${wordsOf(first)}` };
}

async function againstRandomSearch(question: OddsQuestion): Promise<Contest> {
  const { scenario, ours } = question;
  const search = {
    ideas: ideasFor(question),
    score: planScorer(question, fight),
    budget: Number(values.compare),
  };
  const [found = []] = await searchMixes({ ...search, most: 1 });
  const lucky = await searchAtRandom(search.ideas, search.score, 2 * search.budget, scenario.seed);
  const versions = [found, lucky].map((plan) => withIdeas(scenario, ours, plan));
  const runs = Array.from({ length: Number(values.runs) }, (_, run) => FIRST_FRESH_RUN + run);
  const outcomes = await fightPaired(question, versions, runs, fight);
  const [first, second] = outcomes.map((some) => planResultOf(some, ours));
  return { ours: first!, other: second!, note: wordsOf(found) };
}

/** Plans of the same ideas, each topic in half of them. There are as many plans as each has runs. */
async function searchAtRandom(
  ideas: Idea[],
  score: Scorer<Idea[]>,
  budget: number,
  seed: number,
): Promise<Idea[]> {
  const pick = diceOf(seed);
  const topics = [...groupBy(ideas, ({ topic }) => topic).values()];
  const runs = Math.floor(Math.sqrt(budget));
  const tried = [];
  for (let plan = 0; plan < Math.floor(budget / runs); plan++) {
    const candidate = topics.flatMap((choices) => pick([], [pick(...choices)]));
    const scores = await score(Array.from({ length: runs }, (_, run) => ({ candidate, run })));
    tried.push({ candidate, total: sumOf(scores, Number) });
  }
  return lowestBy(tried, ({ total }) => -total)!.candidate;
}

/** With its 95 % interval over the battles. */
function leadInWords(contests: Contest[]): string {
  const leadIn = (valueOf: (result: PlanResult) => number, digits: number): string => {
    const leads = contests.map(({ ours, other }) => valueOf(ours) - valueOf(other));
    const { mean, low, high } = estimateMean(leads);
    return `${mean.toFixed(digits)} (${low.toFixed(digits)} to ${high.toFixed(digits)})`;
  };
  return `${leadIn(({ wins }) => 100 * wins.share, 0)} points of wins, ${leadIn(({ progress }) => progress.mean, 2)} of progress`;
}

async function printTable(
  rival: string,
  contest: (question: OddsQuestion) => Promise<Contest>,
  target: string,
): Promise<void> {
  const cell = ({ wins, progress }: PlanResult): string =>
    `${wins.count} of ${wins.runs}, ${progress.mean.toFixed(2)}`;
  console.log(`| Battle | Wins and progress | ${rival} | CPU | Plan |\n|---|---|---|---|---|`);
  const contests: Contest[] = [];
  for (const number of values.only.split(',').map(Number)) {
    const start = process.cpuUsage();
    const row = await contest({
      data: gameData,
      range: DEFAULT_STRENGTH_RANGE,
      ...randomBattle(number),
    });
    const { user, system } = process.cpuUsage(start);
    const seconds = Math.round((user + system) / 1e6);
    console.log(
      `| ${number} | ${cell(row.ours)} | ${cell(row.other)} | ${seconds} s | ${row.note} |`,
    );
    contests.push(row);
  }
  console.log(`\nThe search leads by ${leadInWords(contests)}. Target: ${target}.\n`);
}

if (values.parts.includes('gain'))
  await printTable('No script', againstNoScript, '20 points, in 240 s of CPU');
if (values.parts.includes('random'))
  await printTable('Random, with twice the battles', againstRandomSearch, '0');
