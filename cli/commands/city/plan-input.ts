import { readPlanLink } from '../../../src/engine/city/link/plan-link';
import { rulesChange } from '../../../src/engine/city/made-under';
import { planKind, type Plan } from '../../../src/engine/city/plan';
import { loadCityRules } from '../../../src/engine/data/city-rules';
import type { CityRules } from '../../../src/engine/data/city-schema';
import { importDocument } from '../../../src/engine/documents/import';
import { screenOfLink } from '../../../src/engine/documents/link-address';
import { InputError } from '../../../src/engine/input-error';
import { dataFor } from '../../carried-rules';
import { readText } from '../../files';
import { warn, type DataOptions } from '../../options';

export const PLAN_ARGUMENT = ['<plan>', 'a plan file or a share link'] as const;

/** Reads a file or a link, and says on standard error what was dropped or has changed since. */
export async function readPlan(rules: CityRules, argument: string): Promise<Plan> {
  const isLink = screenOfLink(argument) !== undefined;
  if (!isLink && /^https?:\/\//.test(argument)) {
    throw new InputError('The link', 'is cut off, or is no share link: it lacks "#/plan/shared/"');
  }
  const { document, changes } = isLink
    ? { document: readPlanLink(rules, argument), changes: [] }
    : importDocument(planKind, argument, await readText(argument, planKind.megabytes));
  const change = rulesChange(rules, document);
  for (const line of change?.matters ? [...changes, change.message] : changes) {
    warn(`${isLink ? 'The link' : argument}: ${line}`);
  }
  return document;
}

export async function readRulesAndPlan(
  argument: string,
  options: DataOptions,
): Promise<{ rules: CityRules; plan: Plan; carried?: string }> {
  const { read, carried } = await dataFor(argument, options);
  const rules = await loadCityRules(read);
  return { rules, carried, plan: await readPlan(rules, argument) };
}
