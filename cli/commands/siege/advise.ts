import { writeDocument } from '../../../src/engine/documents/write';
import {
  advise,
  ADVICE_BATTLES,
  ideasFor,
  type AdvisedPlan,
} from '../../../src/engine/siege/advice/advise';
import { withIdeas, type Idea } from '../../../src/engine/siege/advice/idea';
import type { OddsQuestion } from '../../../src/engine/siege/advice/paired';
import type { Alliance } from '../../../src/engine/siege/scenario';
import {
  describeGain,
  describePlan,
  describePlanResult,
  NO_LEADER_YET,
  NOT_CHECKED_YET,
  verdictOn,
} from '../../../src/engine/siege/wording/advice';
import { countOf } from '../../../src/engine/words';
import { untilCtrlC } from '../../ctrl-c';
import { report, wholeNumberOption } from '../../options';
import { questionCommand, readQuestion, type QuestionOptions } from './question';
import { withCountedBattles } from './counted-battles';

interface Options extends QuestionOptions {
  battles: number;
  zen?: number;
  jewels?: number;
  take?: boolean;
}

const amount = wholeNumberOption(0, Number.MAX_SAFE_INTEGER);

export const adviseCommand = questionCommand('advise', 'search for a better plan, on all cores')
  .option(
    '--battles <n>',
    'the most to fight in all',
    wholeNumberOption(ADVICE_BATTLES.least, ADVICE_BATTLES.most),
    ADVICE_BATTLES.usual,
  )
  .option('--zen <n>', "search the owner's upgrades instead, for this much Zen", amount)
  .option('--jewels <n>', 'the same, for this many jewels; give either or both', amount)
  .option('--take', 'print only the advised scenario, as a file')
  .action(async (argument: string, options: Options) => {
    const { battles, zen, jewels } = options;
    const hasBudget = (zen ?? jewels) !== undefined;
    const budget = hasBudget ? { zen: zen ?? Infinity, jewels: jewels ?? Infinity } : undefined;
    const whose = options.for ?? (hasBudget ? 1 : undefined);
    const { question } = await readQuestion(argument, { ...options, for: whose });
    const ideas = ideasFor(question, budget);
    const { data, scenario, ours } = question;
    const alliance = scenario.alliances[ours]!;
    let leader: Idea[] = [];
    const advice = await untilCtrlC(() =>
      withCountedBattles(data, battles, (fight, say) => {
        const onLeader = (best: Idea[]): void => {
          leader = best;
          say(`Best so far: ${wordsOf(best).join('. ') || 'yours'}`);
        };
        return advise(question, { ideas, battles, fight, onLeader });
      }),
    );
    if (!advice) return reportLeader(options, question, leader);

    const { before, plans } = advice;
    const best = plans.find(({ gain }) => gain.isClear);
    if (options.take) return void process.stdout.write(writeDocument(best?.scenario ?? scenario));
    const forScripts = {
      scenario: best?.scenario ?? scenario,
      before,
      after: best ? { wins: best.wins, progress: best.progress } : before,
      keepYours: !best,
      advised: plans.map((plan) => ({ ...plan, ideas: wordsOf(plan.ideas) })),
    };
    report(options, forScripts, () => [
      `${scenario.name}, for ${alliance.name}: up to ${countOf(battles, 'battle')}. An estimate: the players' figures are our model.`,
      verdictOn(advice),
      ...plans.flatMap((plan, place) => planLines(plan, place, alliance)),
    ]);
  });

function reportLeader(options: Options, question: OddsQuestion, leader: Idea[]): void {
  const scenario = withIdeas(question.scenario, question.ours, leader);
  const sentences = describePlan(leader, question.scenario.alliances[question.ours]!);
  if (options.take) return void process.stdout.write(writeDocument(scenario));
  report(options, { scenario, unchecked: wordsOf(leader) }, () =>
    leader.length > 0 ? [...sentences, NOT_CHECKED_YET] : [NO_LEADER_YET],
  );
}

function wordsOf(ideas: Idea[]): string[] {
  return ideas.map(({ words }) => words);
}

function planLines(plan: AdvisedPlan, place: number, alliance: Alliance): string[] {
  return [
    '',
    `Plan ${place + 1} ${describePlanResult(plan)}.`,
    ...describePlan(plan.ideas, alliance).map((sentence) => `  ${sentence}`),
    `  ${describeGain(plan.gain)}`,
  ];
}
