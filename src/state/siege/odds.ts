import { create } from 'zustand';
import type { Advice } from '../../engine/siege/advice/advise';
import type { Diagnosis } from '../../engine/siege/advice/diagnose';
import type { Idea } from '../../engine/siege/advice/idea';
import type { Calibration, RamClaim } from '../../engine/siege/analysis/calibration';
import { winRateOf } from '../../engine/siege/analysis/odds';
import type { BattleOutcome } from '../../engine/siege/analysis/outcome';
import {
  enemyCountOf,
  MOST_SWEEP_POINTS,
  nextSweepPercent,
  withEnemySize,
  type EnemySizePoint,
} from '../../engine/siege/analysis/sweep';
import {
  DEFAULT_STRENGTH_RANGE,
  scenarioOfTrial,
  trialsFor,
  type StrengthRange,
  type Trial,
} from '../../engine/siege/analysis/trials';
import type { Scenario } from '../../engine/siege/scenario';
import { TrialPool } from '../../feed/trials/pool';
import { messageOf } from '../toasts';
import { withScript, type Rival } from './viewing';
import { battlefieldOrFallback, problemsOf } from './maps';
import type { OddsQuestion } from '../../engine/siege/advice/paired';
import { editScenario } from './scenarios';

export interface Estimate extends OddsQuestion {
  trials: Trial[];
  outcomes: BattleOutcome[];
  compared?: { rival: Rival; outcomes: BattleOutcome[] };
}

/** Until the advice is in, the leader has not been judged on fresh seeds. */
export interface PlanSearch extends OddsQuestion {
  leader: Idea[];
  advice?: Advice;
  /** Each taking of one of its plans. */
  takings: { before: Scenario; after: Scenario }[];
}

export type JobName =
  | 'estimate'
  | 'sweep'
  | 'calibration'
  | 'absence'
  | 'plans'
  | 'upgrades'
  | 'diagnosis';

interface OddsState {
  runs: number;
  range: StrengthRange;
  /** The key of the script to compare ours with. */
  rivalId?: string;
  /** What is entered for the calibration. */
  ramGate?: number;
  ramSeconds: number;
  /** Why the last job stopped. */
  failure?: { name: JobName; question: OddsQuestion; message: string };
  job?: { name: JobName; done: number; total: number; secondsLeft?: number; pool: TrialPool };
  estimate?: Estimate;
  sweep?: OddsQuestion & { points: EnemySizePoint[]; isFinished: boolean };
  absence?: OddsQuestion & { withAll: BattleOutcome[]; without: BattleOutcome[] };
  plans?: PlanSearch;
  upgrades?: PlanSearch;
  diagnosis?: OddsQuestion & Diagnosis;
  calibration?: Calibration & OddsQuestion & { claim: RamClaim };
}

export const MOST_RUNS = 1000;

export const useOdds = create<OddsState>(() => ({
  runs: 40,
  range: DEFAULT_STRENGTH_RANGE,
  ramSeconds: 300,
}));

/** Cancels the job, and keeps the runs that have finished. */
export function cancelOddsJob(): void {
  useOdds.getState().job?.pool.close();
  useOdds.setState({ job: undefined });
}

/** Keeps only the settings that suit any scenario. */
export function forgetOdds(): void {
  cancelOddsJob();
  useOdds.setState(({ runs, range, ramSeconds }) => ({ runs, range, ramSeconds }), true);
}

export function startJob(
  question: OddsQuestion,
  name: JobName,
  total: number,
  work: (pool: TrialPool, advance: (done: number) => void) => Promise<unknown>,
): void {
  const { data, scenario } = question;
  const fail = (message: string): void =>
    useOdds.setState({ failure: { name, question, message } });
  const [problem] = problemsOf(data, battlefieldOrFallback(data, scenario.map), scenario);
  if (problem) return fail(`This scenario cannot run yet. ${problem}`);
  cancelOddsJob();
  const pool = new TrialPool(data);
  const isCurrent = (): boolean => useOdds.getState().job?.pool === pool;
  const started = performance.now();
  const advance = (done: number): void => {
    const seconds = (performance.now() - started) / 1000;
    // The first runs end together, one on each core, and would tell nothing of the pace.
    const hasPace = done >= 2 * navigator.hardwareConcurrency;
    const secondsLeft = hasPace ? (seconds * (total - done)) / done : undefined;
    useOdds.setState({ job: { name, done, total, secondsLeft, pool } });
  };
  useOdds.setState({ [name]: undefined, failure: undefined });
  advance(0);
  void work(pool, advance)
    .catch((error: unknown) => isCurrent() && fail(`The runs stopped: ${messageOf(error)}`))
    .finally(() => isCurrent() && cancelOddsJob());
}

export function plannedTrials({ data, scenario, range }: OddsQuestion): Trial[] {
  return trialsFor(data, scenario.seed, useOdds.getState().runs, range);
}

export function estimateOdds(question: OddsQuestion, rival?: Rival): void {
  const { scenario, ours } = question;
  const trials = plannedTrials(question);
  const versions = rival ? [scenario, withScript(scenario, ours, rival.script)] : [scenario];
  // The scripts take turns, so that a cancelled comparison still has whole pairs.
  const battles = trials.flatMap((trial) => versions.map((it) => scenarioOfTrial(it, ours, trial)));
  startJob(question, 'estimate', battles.length, (pool, advance) =>
    pool.fight(battles, (all) => {
      const paired = all.slice(0, all.length - (all.length % versions.length));
      const [outcomes = [], theirs = []] = versions.map((_, version) =>
        paired.filter((__, run) => run % versions.length === version),
      );
      const compared = rival && { rival, outcomes: theirs };
      useOdds.setState({ estimate: { ...question, trials, outcomes, compared } });
      advance(all.length);
    }),
  );
}

export function sweepEnemySize(question: OddsQuestion): void {
  const { scenario, ours } = question;
  const trials = plannedTrials(question);
  startJob(question, 'sweep', MOST_SWEEP_POINTS * trials.length, async (pool, advance) => {
    let points: EnemySizePoint[] = [];
    let percent = nextSweepPercent(scenario, ours, points);
    while (percent !== undefined) {
      const sized = withEnemySize(scenario, ours, percent);
      const before = points.length * trials.length;
      const battles = trials.map((trial) => scenarioOfTrial(sized, ours, trial));
      const outcomes = await pool.fight(battles, ({ length }) => advance(before + length));
      const enemies = enemyCountOf(sized, ours);
      points = [...points, { percent, enemies, wins: winRateOf(outcomes, ours) }];
      percent = nextSweepPercent(scenario, ours, points);
      useOdds.setState({ sweep: { ...question, points, isFinished: percent === undefined } });
    }
  });
}

export function calibrate(question: OddsQuestion, claim: RamClaim): void {
  const { data, scenario } = question;
  startJob(question, 'calibration', 1, async (pool) => {
    const found = await pool.worker().call((worker) => worker.calibrateRam(data, scenario, claim));
    if (editScenario((draft) => void (draft.ramPercent = found.ramPercent))) {
      const calibrated = { ...scenario, ramPercent: found.ramPercent };
      useOdds.setState({ calibration: { ...question, ...found, scenario: calibrated, claim } });
    }
  });
}
