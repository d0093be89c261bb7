import type { Command } from 'commander';
import { loadExamplePlans } from '../../../src/engine/city/examples';
import { loadGameData } from '../../../src/engine/data/game-data';
import type { CityRules } from '../../../src/engine/data/city-schema';
import type { ReadDataFile } from '../../../src/engine/data/tables';
import { generatedCities } from '../../../src/engine/drafts/impact/generate';
import { readFolder } from '../../../src/engine/drafts/registry';
import {
  BATTLE_FIGURES,
  isBattleKind,
  type Measure,
} from '../../../src/engine/drafts/sweep/measures';
import { plansThatKeep, type Experiment } from '../../../src/engine/drafts/sweep/sample';
import { SWEEP_RUNS } from '../../../src/engine/drafts/sweep/sweep-knob';
import { InputError } from '../../../src/engine/input-error';
import { MOST_MINUTES } from '../../../src/engine/siege/model/fields';
import { LARGEST_SEED } from '../../../src/engine/siege/scenario';
import { dataFor } from '../../carried-rules';
import { pauseForCtrlC } from '../../ctrl-c';
import { dataCommand, wholeNumberOption, type DataOptions } from '../../options';
import { showProgress } from '../../progress';
import { readPlan } from '../city/plan-input';
import { readScenario } from '../siege/scenario-input';
import { withTrialPool } from '../siege/trial-pool';
import { MOST_GENERATED } from './impact';

export interface MeasureOptions extends DataOptions {
  measure: string;
  runs: number;
  seed?: number;
  minutes?: number;
  generate?: number;
}

const MEASURES = [
  'gold-to-rank:N',
  'plans-broken[:PLAN]',
  ...Object.keys(BATTLE_FIGURES).map((kind) => `${kind}:SCENARIO`),
].join(', ');

export function measureCommand(name: string, description: string): Command {
  const { least, usual, most } = SWEEP_RUNS;
  return dataCommand(name, description)
    .requiredOption('--measure <m>', MEASURES)
    .option('--runs <n>', 'battles for each value', wholeNumberOption(least, most), usual)
    .option('--seed <n>', "in place of the scenario's", wholeNumberOption(0, LARGEST_SEED))
    .option('--minutes <n>', "in place of the scenario's", wholeNumberOption(1, MOST_MINUTES))
    .option(
      '--generate <n>',
      'for plans-broken: add so many generated legal cities',
      wholeNumberOption(0, MOST_GENERATED),
    );
}

export async function withExperiment(
  options: MeasureOptions,
  job: (experiment: Experiment) => Promise<void>,
): Promise<void> {
  const [kind = '', subject = ''] = options.measure.split(/:(.*)/s);
  const { read } = await dataFor(subject, options);
  const [game, { data }] = await Promise.all([loadGameData(read), readFolder(read)]);
  const measure = await readMeasure(read, game.city, { ...options, kind, subject });
  await withTrialPool(game, (fight) => job({ data, measure, fight, pause: pauseForCtrlC })).finally(
    () => showProgress(''),
  );
}

async function readMeasure(
  read: ReadDataFile,
  city: CityRules,
  { kind, subject, runs, ...options }: MeasureOptions & { kind: string; subject: string },
): Promise<Measure> {
  if (kind === 'gold-to-rank') {
    const rank = Number(subject);
    if (city.cityRanks[rank - 1]) return { kind, rank };
    throw new InputError('--measure', `${kind}:N takes a rank from 1 to ${city.cityRanks.length}`);
  }
  if (kind === 'plans-broken') {
    const given = subject ? [await readPlan(city, subject)] : await loadExamplePlans(read);
    const made = generatedCities(city, options.generate ?? 0);
    const plans = plansThatKeep(city, [...given, ...made]);
    if (plans.length > 0) return { kind, plans };
    throw new InputError('--measure', 'no plan is legal to begin with');
  }
  if (!isBattleKind(kind) || !subject)
    throw new InputError('--measure', `must be one of ${MEASURES}`);
  const scenario = await readScenario(read, subject);
  const { seed = scenario.seed, minutes = scenario.minutes } = options;
  return { kind, runs, scenario: { ...scenario, seed, minutes } };
}
