import { describeAssumptions } from '../../../src/engine/siege/wording/assumptions';
import {
  formatProgress,
  formatRate,
  oddsOf,
  type Spread,
} from '../../../src/engine/siege/analysis/odds';
import { scenarioOfTrial, trialsFor } from '../../../src/engine/siege/analysis/trials';
import { formatClock } from '../../../src/engine/siege/time';
import { countOf } from '../../../src/engine/words';
import { report, type DataOptions } from '../../options';
import type { OddsQuestion } from '../../../src/engine/siege/advice/paired';
import { withCountedBattles } from './counted-battles';

export async function printOdds(
  options: DataOptions,
  question: OddsQuestion,
  runs: number,
): Promise<void> {
  const { data, scenario, ours, range: enemyStrength } = question;
  const { alliances } = scenario;
  const alliance = alliances[ours]!.name;
  const trials = trialsFor(data, scenario.seed, runs, enemyStrength);
  const scenarios = trials.map((trial) => scenarioOfTrial(scenario, ours, trial));
  const outcomes = await withCountedBattles(data, runs, (fight) => fight(scenarios));
  const odds = oddsOf(outcomes, ours);
  const each = outcomes.map((outcome, run) => ({
    ...trials[run],
    ...outcome,
    winner: alliances[outcome.winner]!.name,
    progress: outcome.progress[ours],
  }));
  const assumed = describeAssumptions(data, scenario, ours, enemyStrength);
  report(options, { alliance, enemyStrength, assumed, ...odds, runs: each }, () => [
    `${scenario.name}: ${countOf(runs, 'run')}, with the enemy at ${enemyStrength.min} to ${enemyStrength.max} % strength.`,
    `${alliance} wins ${formatRate(odds.wins)}. An estimate: the players' figures are our model.`,
    `Progress, from 0 to 1: ${formatProgress(odds.progress)}.`,
    ...odds.gates.map((gate) => spreadLine(`Gate ${gate.id} falls`, gate)),
    spreadLine('First capture', odds.firstCapture),
    `Assumed: ${assumed.join(' ')}`,
  ]);
}

function spreadLine(what: string, { happened, times }: Spread): string {
  const often = `${what} in ${happened.count} of ${happened.runs}`;
  if (!times) return often;
  return `${often}: median ${formatClock(times.median)}, from ${formatClock(times.earliest)} to ${formatClock(times.latest)}`;
}
