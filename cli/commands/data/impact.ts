import { loadExamplePlans } from '../../../src/engine/city/examples';
import { loadCityRules } from '../../../src/engine/data/city-rules';
import { differencesBetween } from '../../../src/engine/drafts/diff';
import { generatedCities } from '../../../src/engine/drafts/impact/generate';
import {
  billInWords,
  EFFECT_WORDS,
  impactOn,
  summaryOf,
  type PlanImpact,
} from '../../../src/engine/drafts/impact/plans';
import { goldByRank, rankGoldInWords } from '../../../src/engine/drafts/impact/rank-gold';
import { formatPath } from '../../../src/engine/drafts/lint/finding';
import { notesOf } from '../../../src/engine/drafts/notes';
import { readFolder } from '../../../src/engine/drafts/registry';
import { dataFolder } from '../../data-folder';
import {
  dataCommand,
  EXIT_PROBLEMS,
  report,
  wholeNumberOption,
  type DataOptions,
} from '../../options';
import { checkForScripts, problemLine } from '../city/check';
import { readPlan } from '../city/plan-input';
import { DESIGN_HELP, readDesign } from './design-input';

export const MOST_GENERATED = 10_000;

interface ImpactOptions extends DataOptions {
  generate?: number;
}

export const impactCommand = dataCommand('impact', 'show what changed game data does to plans')
  .argument('<dir>', DESIGN_HELP)
  .argument('[plans...]', 'plan files or share links (default: the example cities)')
  .option(
    '--generate <n>',
    'add so many generated legal cities',
    wholeNumberOption(0, MOST_GENERATED),
  )
  .action(async (design: string, sources: string[], options: ImpactOptions) => {
    const readBefore = dataFolder(options.data);
    const { read: readAfter, reason } = await readDesign(design, options);
    const [before, after] = [
      (await readFolder(readBefore)).data,
      (await readFolder(readAfter)).data,
    ];
    const rules = {
      before: await loadCityRules(readBefore),
      after: await loadCityRules(readAfter),
    };

    const plans = sources.length > 0 ? [] : await loadExamplePlans(readBefore);
    for (const source of sources) plans.push(await readPlan(rules.before, source));
    const generated = generatedCities(rules.before, options.generate ?? 0);
    const impacts = [...plans, ...generated].map((plan) => impactOn(plan, rules));
    const notes = notesOf(after, differencesBetween(before, after));
    const ranks = goldByRank(rules);

    const forScripts = options.json && {
      reason,
      changes: notes.map(({ table, text, at }) => ({
        path: formatPath(at),
        message: `${table}: ${text}`,
      })),
      ranks,
      plans: impacts.map((impact) => ({
        name: impact.plan.name,
        effect: impact.effect,
        before: checkForScripts(rules.before, impact.plan, impact.before),
        after: checkForScripts(rules.after, impact.plan, impact.after),
      })),
    };
    report(options, forScripts, () => [
      ...(reason ? [...`Reason: ${reason}`.split('\n'), ''] : []),
      ...(notes.length > 0 ? notes.map(({ table, text }) => `${table}: ${text}`) : ['No changes.']),
      '',
      ...ranks.filter((rank) => rank.before !== rank.after).map(rankGoldInWords),
      ...impacts.filter(({ effect }) => effect !== 'none').flatMap(planLines),
      summaryOf(impacts),
    ]);
    if (impacts.some((impact) => impact.before.legal && !impact.after.legal))
      process.exitCode = EXIT_PROBLEMS;
  });

function planLines(impact: PlanImpact): string[] {
  const { plan, effect, caused } = impact;
  return [
    `${plan.name} ${EFFECT_WORDS[effect]}: ${billInWords(impact)}`,
    ...caused.map(problemLine),
  ];
}
