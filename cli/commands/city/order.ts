import { Option } from 'commander';
import { checklistLines, checklistRowsOf } from '../../../src/engine/city/order/checklist';
import { affordableSteps, buildOrder } from '../../../src/engine/city/order/order';
import { PRIORITIES, type Priority, type Progress } from '../../../src/engine/city/plan';
import { standingOf } from '../../../src/engine/city/progress/standing';
import { verdictOf } from '../../../src/engine/city/verdict';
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
  saved?: boolean;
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
    wholeNumberOption(0, 1_000_000_000),
  )
  .option('--saved', 'go on from the progress that the app saved in the plan file')
  .action(async (argument: string, options: Options) => {
    const { rules, plan } = await readRulesAndPlan(argument, options);
    if (options.saved && !plan.progress)
      warn('The plan holds no saved progress, so this starts afresh.');
    const saved = (options.saved && plan.progress) || {};
    const savedStart = options.saved ? standingOf(rules, plan) : undefined;
    const progress: Progress = {
      ...saved,
      standing: options.from === undefined ? savedStart : await readPlan(rules, options.from),
      priority: options.priority ?? saved.priority,
      goldInHand: options.gold ?? saved.goldInHand,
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
    const { goldInHand } = progress;
    const affordable = goldInHand === undefined ? undefined : affordableSteps(order, goldInHand);
    const { problems } = verdictOf(rules, plan);
    const forScripts = {
      reachable,
      gold,
      steps,
      difference,
      affordable,
      problems: problems.map(problemForScripts),
    };
    report(options, forScripts, () => [
      ...checklistLines(plan, checklistRowsOf(rules, plan, order, progress)),
      ...problems.map(problemLine),
    ]);
    if (problems.length > 0) process.exitCode = EXIT_PROBLEMS;
  });
