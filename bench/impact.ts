import { ranksAfter } from '../src/engine/city/land';
import { generatedCity } from '../src/engine/drafts/impact/generate';
import { impactOn } from '../src/engine/drafts/impact/plans';
import { lint } from '../src/engine/drafts/lint/lint';
import type { Plan } from '../src/engine/city/plan';
import type { CityRules } from '../src/engine/data/city-schema';
import { changedRules } from '../test/city';
import { cityRules } from '../test/data';
import { bundled } from '../test/drafts';
import { fullCity } from '../test/random-city';
import { medianMs, ms, type Row } from './measure';

const PLANS = 1000;

export async function impactBench(): Promise<Row[]> {
  // A patch that breaks nearly every plan, since problems are what takes time to report.
  const after = changedRules((rules: CityRules) => {
    for (const rank of rules.cityRanks) rank.radius -= 2;
    rules.buildings.splice(4, 1);
  });
  const generate = (): Plan[] =>
    ranksAfter(0, PLANS).flatMap((number) => generatedCity(cityRules, number) ?? []);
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
  ];
}
