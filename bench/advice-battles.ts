import { TIERS } from '../src/engine/data/fighter-schema';
import { diceOf } from '../src/engine/search/dice';
import { createBattleRunner, outcomeOf } from '../src/engine/siege/analysis/outcome';
import {
  DEFAULT_STRENGTH_RANGE,
  scenarioOfTrial,
  trialOf,
} from '../src/engine/siege/analysis/trials';
import { resized } from '../src/engine/siege/model/forces';
import { emptyGroup } from '../src/engine/siege/rough-numbers';
import { headcountOf, type Scenario } from '../src/engine/siege/scenario';
import { gameData, scenarioOf } from '../test/siege';

const CLASSES = gameData.classes.filter(({ kind }) => kind === 'game').map(({ id }) => id);
const RUNS = 20;
const RUNS_FOR_A_FIRST_WIN = 8;

/** The first ten that `isUphill` passed, before any search was run on them. Never choose again for a result. */
export const UPHILL_BATTLES = [3, 7, 11, 12, 31, 36, 38, 47, 48, 49];

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** An hour on either server, with 30 to 70 a side in any mix. We are the smaller side. */
export function randomBattle(number: number): { scenario: Scenario; ours: number } {
  const pick = diceOf(number);
  const first = pick(...range(30, 70));
  const sizes = [first, pick(...range(Math.max(first - 10, 30), Math.min(first + 10, 70)))];
  const forces = sizes.map((size) => {
    const count = pick(3, 4, 5);
    const groups = range(1, count).map((group) => {
      const members = range(1, 6).map(() => ({
        class: pick(...CLASSES),
        tier: pick(...TIERS, 'strong', 'strong', 'strong'),
        count: pick(1, 2, 3, 4),
      }));
      const share = Math.floor((size + group - 1) / count);
      return resized({ ...emptyGroup(`Group ${group}`), members }, share);
    });
    return { groups, potions: undefined };
  });
  const server = pick(...gameData.servers).id;
  const scenario: Scenario = scenarioOf(forces, { seed: 1000 * number, minutes: 60, server });
  const [defenders, attackers] = scenario.alliances.map(headcountOf);
  return { scenario, ours: Number(attackers! <= defenders!) };
}

/** With no script we win 10 to 40 % of the runs, and one of the first few. */
export function isUphill(number: number): boolean {
  const { scenario, ours } = randomBattle(number);
  const fight = createBattleRunner(gameData);
  let wins = 0;
  for (let run = 0; run < RUNS; run++) {
    const trial = trialOf(gameData, scenario.seed + 500, run, DEFAULT_STRENGTH_RANGE);
    wins += Number(outcomeOf(fight(scenarioOfTrial(scenario, ours, trial))).winner === ours);
    if (wins > 0.4 * RUNS || (wins === 0 && run + 1 === RUNS_FOR_A_FIRST_WIN)) return false;
  }
  return wins >= 0.1 * RUNS;
}
