import { ranksAfter } from '../src/engine/city/land';
import { generatedCities } from '../src/engine/drafts/impact/generate';
import { impactOn } from '../src/engine/drafts/impact/plans';
import { lint } from '../src/engine/drafts/lint/lint';
import { figuresBehind, tablesBehind } from '../src/engine/drafts/sweep/figures';
import { mostBattlesToRank, rankFigures } from '../src/engine/drafts/sweep/influence';
import { readKnob } from '../src/engine/drafts/sweep/knob';
import type { Measure } from '../src/engine/drafts/sweep/measures';
import type { Experiment } from '../src/engine/drafts/sweep/sample';
import { SWEEP_RUNS, SWEEP_STEPS, sweepKnob } from '../src/engine/drafts/sweep/sweep-knob';
import { createTrialRunner } from '../src/engine/siege/analysis/outcome';
import { loadExampleScenario } from '../src/engine/siege/examples';
import { formatNumber } from '../src/engine/words';
import type { Plan } from '../src/engine/city/plan';
import type { CityRules } from '../src/engine/data/city-schema';
import { changedRules } from '../test/city';
import { cityRules, readBundled } from '../test/data';
import { bundled } from '../test/drafts';
import { fullCity } from '../test/random-city';
import { medianMs, ms, type Row } from './measure';

const PLANS = 1000;

const fight: Experiment['fight'] = async (scenarios, under) => {
  const run = createTrialRunner(under);
  return scenarios.map((scenario) => run(scenario));
};

async function processorMs(work: () => Promise<unknown>): Promise<string> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return ms((user + system) / 1000);
}

async function sweepRows(plans: Plan[]): Promise<Row[]> {
  const sweep = (
    measure: Measure,
    cell: string,
    from: number,
    to: number,
    target?: number,
  ): Promise<string> => {
    const question = { knob: readKnob(bundled, cell), from, to, target, steps: SWEEP_STEPS.usual };
    return processorMs(() => sweepKnob({ data: bundled, measure, fight }, question));
  };
  const allBehind = (kind: Measure['kind']): ReturnType<typeof figuresBehind> =>
    figuresBehind(
      bundled,
      kind,
      tablesBehind(kind).map(({ file }) => file),
    );
  const gold: Measure = { kind: 'gold-to-rank', rank: 5 };
  const runs = SWEEP_RUNS.usual;
  const battles: Measure = {
    kind: 'captures',
    runs,
    scenario: await loadExampleScenario(readBundled, 'skirmish'),
  };
  const { length: siegeFigures } = allBehind('captures');
  return [
    {
      work: 'Solving a price for the gold to reach rank 5',
      measured: await sweep(gold, 'city-ranks.json/3/gold', 0, 5000, 8000),
    },
    {
      work: 'A sweep of 9 radii against 1,000 generated cities',
      measured: await sweep({ kind: 'plans-broken', plans }, 'city-ranks.json/2/radius', 8, 16),
    },
    {
      work: 'A sweep of 9 values with 10 skirmishes each, on one core',
      measured: await sweep(battles, 'model.json/potions', 4, 20),
      beside: `Ranking all ${siegeFigures} siege figures takes up to ${formatNumber(mostBattlesToRank(siegeFigures, runs))} battles`,
    },
    {
      work: "Ranking all the city's figures by the gold to reach rank 5",
      measured: await processorMs(() =>
        rankFigures({ data: bundled, measure: gold, fight }, allBehind(gold.kind)),
      ),
    },
  ];
}

export async function impactBench(): Promise<Row[]> {
  // A patch that breaks nearly every plan, since problems are what takes time to report.
  const after = changedRules((rules: CityRules) => {
    for (const rank of rules.cityRanks) rank.radius -= 2;
    rules.buildings.splice(4, 1);
  });
  const generate = (): Plan[] => generatedCities(cityRules, PLANS);
  const weigh = (plans: Plan[]): string =>
    ms(medianMs(3, () => plans.map((plan) => impactOn(plan, { before: cityRules, after }))));
  const fullest = ranksAfter(0, 20).map((seed): Plan => fullCity(seed));

  await lint(bundled);
  const start = performance.now();
  await lint(bundled);
  const lintMs = performance.now() - start;
  return [
    { work: 'Impact on 1,000 generated cities', measured: weigh(generate()), target: '2,000 ms' },
    {
      work: 'Impact on 1,000 full rank 5 cities',
      measured: weigh(ranksAfter(0, PLANS).map((number) => fullest[number % fullest.length]!)),
      target: '2,000 ms',
    },
    { work: 'Generating 1,000 legal cities', measured: ms(medianMs(1, generate)) },
    { work: 'Lint of all the data', measured: ms(lintMs) },
    ...(await sweepRows(generate())),
  ];
}
