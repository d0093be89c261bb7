import type { GameData } from '../../data/game-data';
import { estimateGain, type MeanEstimate } from '../../search/estimate';
import { compareScripts, meanProgressOf, winRateOf, type Rate } from '../analysis/odds';
import type { BattleOutcome, Fight } from '../analysis/outcome';
import { scenarioOfTrial, trialOf, type StrengthRange } from '../analysis/trials';
import type { Scenario } from '../scenario';

/** Whose battle it is, and against what range of enemies. */
export interface OddsQuestion {
  data: GameData;
  scenario: Scenario;
  ours: number;
  range: StrengthRange;
}

export interface PlanResult {
  wins: Rate;
  progress: MeanEstimate;
}

/** Against the user's own set-up, on the same trials. */
export interface Gain {
  wins: MeanEstimate;
  progress: MeanEstimate;
  /** One of the two is above zero by more than its error, and the other is not below zero. */
  isClear: boolean;
}

/** That version of the scenario, as the run fights it. */
export function scenarioOfRun(question: OddsQuestion, version: Scenario, run: number): Scenario {
  const { data, scenario, ours, range } = question;
  return scenarioOfTrial(version, ours, trialOf(data, scenario.seed, run, range));
}

/** Each version's outcomes, on the same runs. */
export async function fightPaired(
  question: OddsQuestion,
  versions: Scenario[],
  runs: number[],
  fight: Fight,
): Promise<BattleOutcome[][]> {
  const outcomes = await fight(
    versions.flatMap((version) => runs.map((run) => scenarioOfRun(question, version, run))),
  );
  return versions.map((_, turn) => outcomes.slice(turn * runs.length, (turn + 1) * runs.length));
}

export function planResultOf(outcomes: BattleOutcome[], ours: number): PlanResult {
  return { wins: winRateOf(outcomes, ours), progress: meanProgressOf(outcomes, ours) };
}

export function gainOf(outcomes: BattleOutcome[], own: BattleOutcome[], ours: number): Gain {
  const gainIn = (valueOf: (outcome: BattleOutcome) => number): MeanEstimate => {
    const { mean, low, high } = estimateGain(outcomes.map(valueOf), own.map(valueOf));
    return { mean, low: Math.max(low, -1), high: Math.min(high, 1) };
  };
  const wins = gainIn(({ winner }) => Number(winner === ours));
  const progress = gainIn((outcome) => outcome.progress[ours]!);
  // A few runs that all agree have no spread, so wins take the exact test.
  const winsMore = compareScripts(outcomes, own, ours).better === 'first';
  const isClear = (winsMore || progress.low > 0) && Math.min(wins.mean, progress.mean) >= 0;
  return { wins, progress, isClear };
}
