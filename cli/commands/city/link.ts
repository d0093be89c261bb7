import { InvalidArgumentError } from 'commander';
import { writePlanLink } from '../../../src/engine/city/link/plan-link';
import { carrying } from '../../../src/engine/documents/link-address';
import { dataCommand, DEFAULT_HOST, DEFAULT_PORT, report, type DataOptions } from '../../options';
import { PLAN_ARGUMENT, readRulesAndPlan } from './plan-input';

/** Where `bastide serve` listens unless it is told otherwise. */
export const DEFAULT_BASE = `http://${DEFAULT_HOST}:${DEFAULT_PORT}/`;

function address(text: string): string {
  if (/^https?:\/\/\S+$/i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It must be an address that starts with http:// or https://.');
}

export const linkCommand = dataCommand('link', 'print the share link of a plan')
  .argument(...PLAN_ARGUMENT)
  .option('--base <url>', 'where the app is served', address, DEFAULT_BASE)
  .action(async (argument: string, options: DataOptions & { base: string }) => {
    const { rules, plan, carried } = await readRulesAndPlan(argument, options);
    const link = carrying(writePlanLink(rules, options.base, plan), carried);
    report(options, { link }, () => [link]);
  });
