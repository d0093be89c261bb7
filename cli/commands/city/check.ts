import { nameAndPlace } from '../../../src/engine/city/buildings';
import type { Plan } from '../../../src/engine/city/plan';
import type { Problem } from '../../../src/engine/city/problem';
import { verdictOf, type Verdict } from '../../../src/engine/city/verdict';
import { wallReport, type WallReport } from '../../../src/engine/city/walls/seal';
import { formatTile } from '../../../src/engine/city/tiles';
import type { CityRules } from '../../../src/engine/data/city-schema';
import { countOf, formatNumber, listOf } from '../../../src/engine/words';
import { dataCommand, EXIT_PROBLEMS, report, type DataOptions } from '../../options';
import { PLAN_ARGUMENT, readRulesAndPlan } from './plan-input';

export const checkCommand = dataCommand('check', 'say whether a plan is legal, and what it costs')
  .argument(...PLAN_ARGUMENT)
  .action(async (argument: string, options: DataOptions) => {
    const { rules, plan } = await readRulesAndPlan(argument, options);
    const verdict = verdictOf(rules, plan);
    report(options, checkForScripts(rules, plan, verdict), () => [
      ...verdictLines(plan, verdict),
      ...wallLines(rules, plan, wallReport(rules, plan)),
    ]);
    if (!verdict.legal) process.exitCode = EXIT_PROBLEMS;
  });

export function checkForScripts(rules: CityRules, plan: Plan, verdict: Verdict): object {
  const { sealed, leak, unreachable } = wallReport(rules, plan);
  return {
    ...verdict,
    problems: verdict.problems.map(problemForScripts),
    sealed,
    leak,
    unreachable,
  };
}

export function problemForScripts({
  code,
  message,
  buildings,
  tiles,
  ourReading,
}: Problem): Problem {
  return { code, message, buildings, tiles, ourReading };
}

export function problemLine({ code, message, ourReading }: Problem): string {
  return `  ${code}: ${message}.${ourReading ? ` The game's page is silent here. ${ourReading}` : ''}`;
}

function verdictLines(plan: Plan, { legal, gold, breakdown, problems, notes }: Verdict): string[] {
  const parts = [
    ['founding and ranks', breakdown.founding],
    ['Hall', breakdown.hall],
    ['town', breakdown.town],
    ['defences', breakdown.defence],
  ] as const;
  return [
    `${plan.name}: ${legal ? 'legal' : `not legal, with ${countOf(problems.length, 'problem')}`}`,
    ...problems.map(problemLine),
    `${formatNumber(gold)} gold: ${parts.map(([part, cost]) => `${part} ${formatNumber(cost)}`).join(', ')}`,
    ...notes.map(({ message }) => `Note: ${message}.`),
  ];
}

function wallLines(
  rules: CityRules,
  plan: Plan,
  { walled, sealed, leak, unreachable }: WallReport,
): string[] {
  const way =
    leak.length > 0
      ? `: a walk leads from ${formatTile(leak[0]!)} to ${formatTile(leak.at(-1)!)}`
      : '';
  const shutOut = unreachable.map((index) => nameAndPlace(rules, plan.buildings[index]!));
  return [
    ...(walled ? [sealed ? 'The wall is sealed.' : `The wall is not sealed${way}.`] : []),
    ...(shutOut.length > 0 ? [`No way leads from outside to: ${listOf(shutOut)}.`] : []),
  ];
}
