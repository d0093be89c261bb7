import { stampPlan } from '../../../src/engine/city/made-under';
import { verdictOf } from '../../../src/engine/city/verdict';
import { shortestRing } from '../../../src/engine/city/walls/ring';
import { roomyRing } from '../../../src/engine/city/walls/roomy-ring';
import { writeDocument } from '../../../src/engine/documents/write';
import { isSame } from '../../../src/engine/same';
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
  .option('--roomy', 'let the ring out for the Hall to grow, and for a way to each building')
  .action(async (argument: string, options: DataOptions & { margin: number; roomy?: boolean }) => {
    const { rules, plan } = await readRulesAndPlan(argument, options);
    const roomy = roomyRing(rules, plan, options.margin);
    const ring = options.roomy ? roomy : shortestRing(rules, plan, options.margin);
    if (!ring.fits) {
      warn(`${ring.message}.`);
      process.exitCode = EXIT_PROBLEMS;
      return;
    }
    // The gold in an old stamp is that of the old walls.
    process.stdout.write(writeDocument(plan.madeUnder ? stampPlan(rules, ring.plan) : ring.plan));
    if (!isSame(ring, roomy)) {
      warn('This ring cramps the Hall or shuts a building out. --roomy gives a longer one.');
    }
    for (const { message } of verdictOf(rules, ring.plan).problems) {
      warn(`The ring fits, but the plan has a problem: ${message}.`);
    }
  });
