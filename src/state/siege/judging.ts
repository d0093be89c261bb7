import { create } from 'zustand';
import type { GameData } from '../../engine/data/game-data';
import type { Calibration, RamClaim } from '../../engine/judging/calibration';
import { winRateOf } from '../../engine/judging/odds';
import type { Outcome } from '../../engine/judging/outcome';
import {
  enemyCountOf,
  MOST_SWEEP_POINTS,
  nextSweepPercent,
  withEnemySize,
  type SweepPoint,
} from '../../engine/judging/sweep';
import {
  DEFAULT_STRENGTH_RANGE,
  scenarioOfTrial,
  trialsFor,
  type StrengthRange,
  type Trial,
} from '../../engine/judging/trials';
import type { Scenario } from '../../engine/siege/scenario';
import { JudgePool } from '../../feed/judging/pool';
import { messageOf, toast } from '../toasts';
import { withScript, type Rival } from './lens';
import { editScenario } from './scenarios';

/** What a result was worked out for, so that it can say when it is out of date. */
export interface Question {
  data: GameData;
  scenario: Scenario;
  ours: number;
}

export interface Estimate extends Question {
  trials: Trial[];
  outcomes: Outcome[];
  compared?: { rival: Rival; outcomes: Outcome[] };
}

export type JobName = 'estimate' | 'sweep' | 'calibration';

interface Judging {
  runs: number;
  range: StrengthRange;
  job?: { name: JobName; done: number; total: number; secondsLeft?: number; pool: JudgePool };
  estimate?: Estimate;
  sweep?: Question & { points: SweepPoint[]; isFinished: boolean };
  calibration?: Calibration & { data: GameData; claim: RamClaim };
}

export const MOST_RUNS = 1000;

export const useJudging = create<Judging>(() => ({ runs: 40, range: DEFAULT_STRENGTH_RANGE }));

/** What is finished is kept. */
export function cancelJudging(): void {
  useJudging.getState().job?.pool.close();
  useJudging.setState({ job: undefined });
}

export function forgetJudging(): void {
  cancelJudging();
  useJudging.setState({ estimate: undefined, sweep: undefined, calibration: undefined });
}

function reportFailure(error: unknown): void {
  toast(`The runs stopped: ${messageOf(error)}`, { tone: 'refusal' });
}

function startJob(
  data: GameData,
  name: JobName,
  total: number,
  work: (pool: JudgePool, advance: (done: number) => void) => Promise<unknown>,
): void {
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
  useJudging.setState({ [name]: undefined });
  advance(0);
  void work(pool, advance)
    .catch((error: unknown) => isCurrent() && reportFailure(error))
    .finally(() => isCurrent() && cancelJudging());
}

function plannedTrials({ seed }: Scenario): Trial[] {
  const { runs, range } = useJudging.getState();
  return trialsFor(seed, runs, range);
}

export function estimateOdds(question: Question, rival?: Rival): void {
  const { data, scenario, ours } = question;
  const trials = plannedTrials(scenario);
  const versions = rival ? [scenario, withScript(scenario, ours, rival.script)] : [scenario];
  // The scripts take turns, so that a cancelled comparison still has whole pairs.
  const battles = trials.flatMap((trial) => versions.map((it) => scenarioOfTrial(it, ours, trial)));
  startJob(data, 'estimate', battles.length, (pool, advance) =>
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
  const { data, scenario, ours } = question;
  const trials = plannedTrials(scenario);
  startJob(data, 'sweep', MOST_SWEEP_POINTS * trials.length, async (pool, advance) => {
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

export function calibrate({ data, scenario }: Question, claim: RamClaim): void {
  startJob(data, 'calibration', 1, async (pool) => {
    const found = await pool.judge().call((judge) => judge.calibrateRam(data, scenario, claim));
    if (editScenario((draft) => void (draft.ramPercent = found.ramPercent))) {
      useJudging.setState({ calibration: { ...found, data, claim } });
    }
  });
}
