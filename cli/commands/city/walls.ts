import { stampPlan } from '../../../src/engine/city/made-under';
import { verdictOf } from '../../../src/engine/city/verdict';
import { shortestRing } from '../../../src/engine/city/walls/ring';
import { writeDocument } from '../../../src/engine/documents/write';
import {
  dataCommand,
  EXIT_PROBLEMS,
  warn,
  wholeNumberOption,
  type DataOptions,
} from '../../options';
import { PLAN_ARGUMENT, readRulesAndPlan } from './plan-input';

export const wallsCommand = dataCommand(
  'walls',
  'print a plan with the shortest ring in place of its walls and gates',
)
  .argument(...PLAN_ARGUMENT)
  .option('--margin <n>', 'free tiles between the town and the ring', wholeNumberOption(0, 100), 0)
  .action(async (argument: string, options: DataOptions & { margin: number }) => {
    const { rules, plan } = await readRulesAndPlan(argument, options);
    const ring = shortestRing(rules, plan, options.margin);
    if (!ring.fits) {
      warn(`${ring.message}.`);
      process.exitCode = EXIT_PROBLEMS;
      return;
    }
    // The gold in an old stamp is that of the old walls.
    process.stdout.write(writeDocument(plan.madeUnder ? stampPlan(rules, ring.plan) : ring.plan));
    for (const { message } of verdictOf(rules, ring.plan).problems) {
      warn(`The ring fits, but the plan has a problem: ${message}.`);
    }
  });
