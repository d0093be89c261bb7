import { create } from 'zustand';
import type { Calibration, RamClaim } from '../../engine/siege/analysis/calibration';
import { winRateOf } from '../../engine/siege/analysis/odds';
import type { Outcome } from '../../engine/siege/analysis/outcome';
import {
  enemyCountOf,
  MOST_SWEEP_POINTS,
  nextSweepPercent,
  withEnemySize,
  type SweepPoint,
} from '../../engine/siege/analysis/sweep';
import {
  DEFAULT_STRENGTH_RANGE,
  scenarioOfTrial,
  trialsFor,
  type StrengthRange,
  type Trial,
} from '../../engine/siege/analysis/trials';
import { JudgePool } from '../../feed/trials/pool';
import { messageOf } from '../toasts';
import { withScript, type Rival } from './lens';
import { fieldOf, problemsOf } from './maps';
import type { Question } from './question';
import { editScenario } from './scenarios';

export interface Estimate extends Question {
  trials: Trial[];
  outcomes: Outcome[];
  compared?: { rival: Rival; outcomes: Outcome[] };
}

export type JobName = 'estimate' | 'sweep' | 'calibration';

interface Judging {
  runs: number;
  range: StrengthRange;
  /** The key of the script to compare ours with. */
  rivalId?: string;
  /** What is entered for the calibration. */
  ramGate?: number;
  ramSeconds: number;
  /** Why the last job stopped. */
  failure?: { name: JobName; question: Question; message: string };
  job?: { name: JobName; done: number; total: number; secondsLeft?: number; pool: JudgePool };
  estimate?: Estimate;
  sweep?: Question & { points: SweepPoint[]; isFinished: boolean };
  calibration?: Calibration & Question & { claim: RamClaim };
}

export const MOST_RUNS = 1000;

export const useJudging = create<Judging>(() => ({
  runs: 40,
  range: DEFAULT_STRENGTH_RANGE,
  ramSeconds: 300,
}));

/** What is finished is kept. */
export function cancelJudging(): void {
  useJudging.getState().job?.pool.close();
  useJudging.setState({ job: undefined });
}

/** Keeps only the settings that suit any scenario. */
export function forgetJudging(): void {
  cancelJudging();
  useJudging.setState(({ runs, range, ramSeconds }) => ({ runs, range, ramSeconds }), true);
}

function startJob(
  question: Question,
  name: JobName,
  total: number,
  work: (pool: JudgePool, advance: (done: number) => void) => Promise<unknown>,
): void {
  const { data, scenario } = question;
  const fail = (message: string): void =>
    useJudging.setState({ failure: { name, question, message } });
  const [problem] = problemsOf(data, fieldOf(data, scenario.map), scenario);
  if (problem) return fail(`This scenario cannot run yet. ${problem}`);
  cancelJudging();
  const pool = new JudgePool(data);
  const isCurrent = (): boolean => useJudging.getState().job?.pool === pool;
  const started = performance.now();
  const advance = (done: number): void => {
    const seconds = (performance.now() - started) / 1000;
    // The first runs end together, one on each core, and would tell nothing of the pace.
    const hasPace = done >= 2 * navigator.hardwareConcurrency;
    const secondsLeft = hasPace ? (seconds * (total - done)) / done : undefined;
    useJudging.setState({ job: { name, done, total, secondsLeft, pool } });
  };
  useJudging.setState({ [name]: undefined, failure: undefined });
  advance(0);
  void work(pool, advance)
    .catch((error: unknown) => isCurrent() && fail(`The runs stopped: ${messageOf(error)}`))
    .finally(() => isCurrent() && cancelJudging());
}

function plannedTrials({ scenario, range }: Question): Trial[] {
  return trialsFor(scenario.seed, useJudging.getState().runs, range);
}

export function estimateOdds(question: Question, rival?: Rival): void {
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
      useJudging.setState({ estimate: { ...question, trials, outcomes, compared } });
      advance(all.length);
    }),
  );
}

export function sweepEnemySize(question: Question): void {
  const { scenario, ours } = question;
  const trials = plannedTrials(question);
  startJob(question, 'sweep', MOST_SWEEP_POINTS * trials.length, async (pool, advance) => {
    let points: SweepPoint[] = [];
    let percent = nextSweepPercent(scenario, ours, points);
    while (percent !== undefined) {
      const sized = withEnemySize(scenario, ours, percent);
      const before = points.length * trials.length;
      const battles = trials.map((trial) => scenarioOfTrial(sized, ours, trial));
      const outcomes = await pool.fight(battles, ({ length }) => advance(before + length));
      const enemies = enemyCountOf(sized, ours);
      points = [...points, { percent, enemies, wins: winRateOf(outcomes, ours) }];
      percent = nextSweepPercent(scenario, ours, points);
      useJudging.setState({ sweep: { ...question, points, isFinished: percent === undefined } });
    }
  });
}

export function calibrate(question: Question, claim: RamClaim): void {
  const { data, scenario } = question;
  startJob(question, 'calibration', 1, async (pool) => {
    const found = await pool.judge().call((judge) => judge.calibrateRam(data, scenario, claim));
    if (editScenario((draft) => void (draft.ramPercent = found.ramPercent))) {
      const calibrated = { ...scenario, ramPercent: found.ramPercent };
      useJudging.setState({ calibration: { ...question, ...found, scenario: calibrated, claim } });
    }
  });
}
