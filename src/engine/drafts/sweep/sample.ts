import type { Plan } from '../../city/plan';
import { verdictOf } from '../../city/verdict';
import { loadCityRules } from '../../data/city-rules';
import type { CityRules } from '../../data/city-schema';
import { loadGameData, type GameData } from '../../data/game-data';
import { InputError } from '../../input-error';
import type { BattleOutcome } from '../../siege/analysis/outcome';
import { DEFAULT_STRENGTH_RANGE, scenarioOfTrial, trialOf } from '../../siege/analysis/trials';
import { compileMap } from '../../siege/map/compile';
import type { Scenario } from '../../siege/scenario';
import { refuseProblems, scenarioProblems } from '../../siege/scenario-problems';
import { minutesOf } from '../../siege/sim/create';
import { keepsTheRules } from '../impact/plans';
import { goldToReachRanks } from '../impact/rank-gold';
import { firstErrorAfter } from '../lint/lint';
import { readerOf } from '../registry';
import type { DataSet, Path } from '../values';
import { BATTLE_FIGURES, DEFENDERS, isFought, type BattleMeasure, type Measure } from './measures';

/** What a search of the data is run with. */
export interface Experiment {
  data: DataSet;
  measure: Measure;
  fight: (scenarios: Scenario[], under: GameData) => Promise<BattleOutcome[]>;
  /** Awaited before each variant, so that a command can hear Ctrl-C. To cancel, reject. */
  pause?: () => Promise<void>;
}

/** Data to measure, and the cells in it that are under study. */
export interface Variant {
  data: DataSet;
  paths: Path[];
}

export function plansThatKeep(rules: CityRules, plans: Plan[]): Plan[] {
  return plans.filter((plan) => keepsTheRules(verdictOf(rules, plan)));
}

export function runsOf(measure: Measure, first = 0): number[] {
  return Array.from({ length: isFought(measure) ? measure.runs : 1 }, (_, run) => first + run);
}

/** The measure on each run, or why it cannot be had. Run n has the same seed and enemy for every variant. */
export async function sample(
  experiment: Experiment,
  variant: Variant,
  runs: number[],
): Promise<number[] | string> {
  const { measure, pause } = experiment;
  await pause?.();
  const error = await firstErrorAfter(variant.data, variant.paths);
  if (error) return error.message;
  if (isFought(measure)) return sampleBattles(experiment, measure, variant, runs);
  const city = await loadCityRules(readerOf(variant.data));
  if (measure.kind === 'gold-to-rank') {
    const gold = goldToReachRanks(city)[measure.rank - 1];
    return gold === undefined ? `No legal city reaches rank ${measure.rank}` : runs.map(() => gold);
  }
  const broken = measure.plans.length - plansThatKeep(city, measure.plans).length;
  return runs.map(() => broken);
}

async function sampleBattles(
  { fight }: Experiment,
  { kind, scenario }: BattleMeasure,
  variant: Variant,
  runs: number[],
): Promise<number[] | string> {
  const data = await loadGameData(readerOf(variant.data));
  try {
    refuseProblems(scenario.name, scenarioProblems(data, compileMap(data, scenario.map), scenario));
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  const battles = runs.map((run) => {
    const trial = trialOf(data, scenario.seed, run, DEFAULT_STRENGTH_RANGE);
    const battle = scenarioOfTrial(scenario, DEFENDERS, trial);
    return { ...battle, untilCapture: kind === 'time-to-capture' };
  });
  const length = 60 * minutesOf({ data }, scenario);
  return (await fight(battles, data)).map((outcome) => BATTLE_FIGURES[kind].of(outcome, length));
}
