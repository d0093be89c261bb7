import * as z from 'zod/mini';
import { cityTables, type CityRules } from '../data/city-schema';
import { checksum } from '../documents/checksum';
import { memoised } from '../memoised';
import { formatNumber } from '../words';
import type { Plan } from './plan';
import { goldOf, verdictOf } from './verdict';

/** Eight hex digits that change with any value in the rules, but not with the order of a table. */
export const rulesFingerprint = memoised((rules: CityRules): string => {
  // The order of the roles does mean something: the first is the founder's.
  const text = canonical({ ...rules, founder: rules.permissions.roles[0]!.id });
  return checksum(new TextEncoder().encode(text)).toString(16).padStart(8, '0');
});

function canonical(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).map(([key, field]) => `${key}:${canonical(field)}`);
    return `{${fields.sort().join()}}`;
  }
  const rows = value.map(canonical);
  const isSet = value.every((row) => typeof row === 'string' || 'id' in Object(row));
  return `[${(isSet ? rows.sort() : rows).join()}]`;
}

/** The plan as it is saved or exported: with the rules that it was made under. */
export function stampPlan(rules: CityRules, plan: Plan): Plan {
  const gold = goldOf(rules, plan);
  return { ...plan, madeUnder: { fingerprint: rulesFingerprint(rules), gold, rules } };
}

export interface RulesChange {
  /** False when the rules differ, but not in this plan's gold or legality. */
  matters: boolean;
  message: string;
  /** The rules that the plan was made under, if it carries them. */
  oldRules?: CityRules;
}

/** What other rules do to a plan; nothing if it was made under these, or does not say. */
export function rulesChange(rules: CityRules, plan: Plan): RulesChange | undefined {
  const { madeUnder } = plan;
  if (!madeUnder || madeUnder.fingerprint === rulesFingerprint(rules)) return undefined;
  const oldRules = z.safeParse(z.object(cityTables), madeUnder.rules).data;
  // A link carries no rules, so it cannot say whether the plan was legal.
  const before = oldRules ? verdictOf(oldRules, plan) : { gold: madeUnder.gold, legal: undefined };
  const after = verdictOf(rules, plan);

  const cost =
    before.gold === after.gold
      ? `It still costs ${formatNumber(after.gold)} gold`
      : `It cost ${formatNumber(before.gold)} gold and now costs ${formatNumber(after.gold)}`;
  const message = `This plan was made under other game data. ${cost}, and is ${legality(before.legal, after.legal)}.`;
  const matters = before.gold !== after.gold || (before.legal ?? true) !== after.legal;
  return { matters, message, oldRules };
}

function legality(before: boolean | undefined, after: boolean): string {
  if (before && !after) return 'no longer legal';
  const word = after ? 'legal' : 'not legal';
  return before === undefined ? word : `${before === after ? 'still' : 'now'} ${word}`;
}
