import { emptyPlan, type Plan } from '../../../src/engine/city/plan';
import { goldOf } from '../../../src/engine/city/verdict';
import type { CityRules } from '../../../src/engine/data/city-schema';
import { loadGameData } from '../../../src/engine/data/game-data';
import { holdsInWords, intervalInWords, modelInWords } from '../../../src/engine/defence/wording';
import { createDesignRunner } from '../../../src/engine/design/candidates';
import {
  BATTLES_A_SECOND,
  designCities,
  STAGE_WORDS,
  USUAL_SECONDS,
  type Design,
} from '../../../src/engine/design/design';
import { usualList, type DesignRequest } from '../../../src/engine/design/request';
import { missingInWords } from '../../../src/engine/design/shopping';
import { writePlanLink } from '../../../src/engine/city/link/plan-link';
import { InputError } from '../../../src/engine/input-error';
import { LARGEST_SEED } from '../../../src/engine/siege/scenario';
import { formatNumber } from '../../../src/engine/words';
import { LARGEST_NUMBER } from '../../../src/engine/numbers';
import { dataFor } from '../../carried-rules';
import { pauseForCtrlC, untilCtrlC } from '../../ctrl-c';
import {
  dataCommand,
  EXIT_PROBLEMS,
  report,
  warn,
  wholeNumberOption,
  type DataOptions,
} from '../../options';
import { showProgress } from '../../progress';
import { withTrialPool } from '../siege/trial-pool';
import { DEFAULT_BASE } from './link';
import { readPlan } from './plan-input';
import { readShoppingList } from './shopping-list';

interface DesignOptions extends DataOptions {
  rank?: number;
  budget?: number;
  want?: string;
  hall?: number;
  keep?: string;
  seconds?: number;
  battles?: number;
  seed: number;
}

export const designCommand = dataCommand('design', 'lay out three cities, the best defended first')
  .option('--rank <n>', "the city's rank (default: the kept plan's)", wholeNumberOption(1, 1000))
  .option(
    '--budget <gold>',
    "for the whole city (default: the kept plan's, or no limit)",
    wholeNumberOption(0, LARGEST_NUMBER),
  )
  .option(
    '--want <list>',
    'the buildings to have, kept ones included, such as forge=1,well=2 (default: half of what the rank allows)',
    (list, before?: string) => [before ?? [], list].flat().join(),
  )
  .option(
    '--hall <n>',
    "the Hall's rank (default: the lowest that will do)",
    wholeNumberOption(1, 1000),
  )
  .option(
    '--keep <plan>',
    'a plan whose buildings stay where they are; it also gives the name, plot and guild',
  )
  .option(
    '--seconds <n>',
    `how long to search; a slow machine may run over by a round for each city (default: ${USUAL_SECONDS})`,
    wholeNumberOption(1, 600),
  )
  .option(
    '--battles <n>',
    'fight so many; without --seconds, the answer is the same each time',
    wholeNumberOption(12, 5000),
  )
  .option('--seed <n>', 'another gives other cities', wholeNumberOption(0, LARGEST_SEED), 1)
  .action(async (options: DesignOptions) => {
    const data = await loadGameData((await dataFor(options.keep ?? '', options)).read);
    const rules = data.city;
    const request = await requestOf(rules, options);
    const seconds = options.seconds ?? (options.battles ? Infinity : USUAL_SECONDS);
    const layOut = createDesignRunner(data);
    let soFar: Design[] = [];
    const found = await untilCtrlC(() =>
      withTrialPool(data, (fight) =>
        designCities(data, request, {
          layOut: (nth) => pauseForCtrlC().then(() => layOut(request, nth)),
          fight,
          battles: options.battles ?? seconds * BATTLES_A_SECOND,
          timeUsed: () => process.uptime() / seconds,
          onProgress({ stage, done, designs }) {
            soFar = designs;
            const holds = designs[0]?.rating ? `: ${holdsInWords(designs[0].rating)}` : '';
            showProgress(`${Math.round(100 * done)} % ${STAGE_WORDS[stage]}${holds}`);
          },
        }),
      ),
    );
    showProgress('');
    const { designs = soFar, refusal } = found ?? {};
    if (refusal) {
      warn(`${refusal}.`);
      process.exitCode = EXIT_PROBLEMS;
    }
    const rows = designs.map(({ plan, rating, missing }) => ({
      plan,
      ...rating,
      gold: goldOf(rules, plan),
      missing: missing.map(({ type, why }) => ({ type: type.id, why })),
    }));
    if (refusal && !options.json) return;
    report(options, { designs: rows, refusal }, () => [
      ...(designs.length === 0 ? ['No city is laid out yet.'] : []),
      ...designs.flatMap(({ plan, rating, missing }, place) => [
        `${place + 1}. ${rating ? `Holds against ${holdsInWords(rating)} (likely ${intervalInWords(rating)})` : 'Not rated yet'}, for ${formatNumber(goldOf(rules, plan))} gold.`,
        ...missingInWords(missing).map((line) => `   Did not fit. ${line}.`),
        `   ${writePlanLink(rules, DEFAULT_BASE, plan)}`,
      ]),
      '',
      modelInWords(data),
    ]);
  });

async function requestOf(rules: CityRules, options: DesignOptions): Promise<DesignRequest> {
  const kept = options.keep === undefined ? undefined : await readPlan(rules, options.keep);
  const cityRank = options.rank ?? kept?.cityRank;
  if (cityRank === undefined) throw new InputError('--rank', 'is needed, unless --keep gives one');
  const top = rules.cityRanks.length;
  if (cityRank > top) throw new InputError('--rank', `the game data stops at city rank ${top}`);
  const start: Plan = {
    ...emptyPlan(kept?.name ?? `Rank ${cityRank} city`, kept?.plot ?? rules.plots[0]!.id, cityRank),
    budget: options.budget ?? kept?.budget,
    guild: kept?.guild,
    buildings: kept?.buildings ?? [],
  };
  const wants =
    options.want === undefined ? usualList(rules, cityRank) : readShoppingList(rules, options.want);
  return { start, wants, hallRank: options.hall, seed: options.seed };
}
