import { InvalidArgumentError, Option } from 'commander';
import { daySchema, localDay, type Day } from '../../../src/engine/calendar';
import { ranksAfter } from '../../../src/engine/city/land';
import { checklistLines, checklistRowsOf, rankDue } from '../../../src/engine/city/order/checklist';
import { affordableSteps, buildOrder } from '../../../src/engine/city/order/order';
import { PRIORITIES, type Priority, type Progress } from '../../../src/engine/city/plan';
import { countedOn, dueDays, goldOn } from '../../../src/engine/city/progress/income';
import { standingOf } from '../../../src/engine/city/progress/standing';
import { verdictOf } from '../../../src/engine/city/verdict';
import { LARGEST_NUMBER } from '../../../src/engine/numbers';
import {
  dataCommand,
  EXIT_PROBLEMS,
  report,
  warn,
  wholeNumberOption,
  type DataOptions,
} from '../../options';
import { problemForScripts, problemLine } from './check';
import { PLAN_ARGUMENT, readPlan, readRulesAndPlan } from './plan-input';

interface Options extends DataOptions {
  from?: string;
  priority?: Priority;
  gold?: number;
  income?: number;
  today?: Day;
  saved?: boolean;
}

function dayOption(text: string): Day {
  if (daySchema.safeParse(text).success) return text;
  throw new InvalidArgumentError('It must be a date like 2027-01-31.');
}

export const orderCommand = dataCommand(
  'order',
  'list the steps that build a plan, with their prices',
)
  .argument(...PLAN_ARGUMENT)
  .option('--from <plan>', 'the city that already stands, as a file or a link')
  .addOption(
    new Option('--priority <what>', 'what comes first; grow by default').choices(PRIORITIES),
  )
  .option(
    '--gold <n>',
    'the gold in hand, to show how far it goes',
    wholeNumberOption(0, LARGEST_NUMBER),
  )
  .option(
    '--income <n>',
    "the guild's gold for a week, to date each step and rank",
    wholeNumberOption(0, LARGEST_NUMBER),
  )
  .option('--today <date>', 'the day to count from, such as 2027-01-31', dayOption)
  .option('--saved', 'go on from the progress that the app saved in the plan file')
  .action(async (argument: string, options: Options) => {
    const { rules, plan } = await readRulesAndPlan(argument, options);
    if (options.saved && !plan.progress)
      warn('The plan holds no saved progress, so this starts afresh.');
    const saved = (options.saved && plan.progress) || {};
    const savedStart = options.saved ? standingOf(rules, plan) : undefined;
    const { today = localDay(new Date()), gold: goldToday, income } = options;
    const isRecounted = goldToday !== undefined || income !== undefined;
    const progress: Progress = {
      ...(isRecounted ? countedOn(saved, today, { gold: goldToday, goldPerWeek: income }) : saved),
      standing: options.from === undefined ? savedStart : await readPlan(rules, options.from),
      priority: options.priority ?? saved.priority,
    };
    const order = buildOrder(rules, plan, progress);
    if (!order.reachable) {
      const { message, problems } = order;
      const forScripts = {
        ...order,
        gold: 0,
        steps: [],
        problems: problems.map(problemForScripts),
      };
      report(options, forScripts, () => [`${message}.`, ...problems.map(problemLine)]);
      process.exitCode = EXIT_PROBLEMS;
      return;
    }

    const { reachable, gold, steps, difference } = order;
    const rows = checklistRowsOf(rules, plan, order, progress, today);
    const days = dueDays(steps, progress, today);
    const goldInHand = goldOn(progress, today);
    const affordable = goldInHand === undefined ? undefined : affordableSteps(order, goldInHand);
    const { problems } = verdictOf(rules, plan);
    const forScripts = {
      reachable,
      gold,
      steps: steps.map((step, index) => ({ ...step, due: days?.[index] })),
      ranks:
        days &&
        ranksAfter(0, plan.cityRank)
          .map((cityRank) => ({ cityRank, due: rankDue(rows, cityRank) }))
          .filter(({ due }) => due !== undefined),
      difference,
      affordable,
      problems: problems.map(problemForScripts),
    };
    report(options, forScripts, () => [
      ...checklistLines(plan, rows),
      ...problems.map(problemLine),
    ]);
    if (problems.length > 0) process.exitCode = EXIT_PROBLEMS;
  });
