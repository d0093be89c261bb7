import { writeDocument } from '../../../src/engine/documents/write';
import {
  advise,
  ADVICE_BATTLES,
  ideasFor,
  type AdvisedPlan,
} from '../../../src/engine/siege/advice/advise';
import { withIdeas, type Idea } from '../../../src/engine/siege/advice/idea';
import type { Scenario } from '../../../src/engine/siege/scenario';
import {
  describeGain,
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
    if (!advice) return reportLeader(options, withIdeas(scenario, ours, leader), wordsOf(leader));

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
      `${scenario.name}, for ${scenario.alliances[ours]!.name}: up to ${countOf(battles, 'battle')}. An estimate: the players' figures are our model.`,
      verdictOn(advice),
      ...plans.flatMap(planLines),
    ]);
  });

function reportLeader(options: Options, scenario: Scenario, ideas: string[]): void {
  if (options.take) return void process.stdout.write(writeDocument(scenario));
  report(options, { scenario, unchecked: ideas }, () =>
    ideas.length > 0 ? [...ideas.map((words) => `  ${words}.`), NOT_CHECKED_YET] : [NO_LEADER_YET],
  );
}

function wordsOf(ideas: Idea[]): string[] {
  return ideas.map(({ words }) => words);
}

function planLines(plan: AdvisedPlan, place: number): string[] {
  return [
    '',
    `Plan ${place + 1} ${describePlanResult(plan)}.`,
    ...wordsOf(plan.ideas).map((words) => `  ${words}.`),
    `  ${describeGain(plan.gain)}`,
  ];
}
