import type { Plan } from '../city/plan';
import { CITY_SIDES } from '../data/city-schema';
import type { GameData } from '../data/game-data';
import { clamp } from '../numbers';
import type { BattleOutcome, Fight, TrialScenario } from '../siege/analysis/outcome';
import { headcountOf, LARGEST_SEED } from '../siege/scenario';
import { beliefAfter, MOST_ATTACKERS, type AssaultResult } from './rating';
import { standardSiege } from './standard-siege';

/** A round has one battle from each side, however many cores there are. */
export const ROUND = CITY_SIDES.length;
export const USUAL_BATTLES = 16 * ROUND;
export const USUAL_SEED = 1;

/** The first round, in attackers for each defender. */
const OPENING = [0.6, 1.1, 2, 3.6];
/** Later rounds take their numbers of attackers from these quantiles of the rating so far. */
const PROBES = [0.2, 0.4, 0.6, 0.8];

/** A search's `run`th battle. It ends when the city is lost, and the sides take turns. */
export function assaultOn(
  data: GameData,
  plan: Plan,
  attackers: number,
  firstSeed: number,
  run: number,
): TrialScenario {
  const seed = (firstSeed + run) % (LARGEST_SEED + 1);
  // One further each round, so that no side always gets the most attackers.
  const from = CITY_SIDES[(run + Math.floor(run / ROUND)) % ROUND];
  const size = clamp(Math.round(attackers), 1, MOST_ATTACKERS);
  return { ...standardSiege(data, plan, { attackers: size, from, seed }), untilCapture: true };
}

export function resultOf(
  { alliances }: TrialScenario,
  { firstCapture }: BattleOutcome,
): AssaultResult {
  return { attackers: headcountOf(alliances[1]!), held: firstCapture === undefined };
}

interface Round {
  seed: number;
  fight: Fight;
  /** Battles that aim the first round, and do not count towards the rating. */
  hints?: AssaultResult[];
}

/** Fights one more round, with the numbers of attackers that narrow the rating most. Gives all results so far. */
export async function withNextRound(
  data: GameData,
  plan: Plan,
  results: AssaultResult[],
  { seed, fight, hints = [] }: Round,
): Promise<AssaultResult[]> {
  const known = results.length > 0 ? results : hints;
  const sizes =
    known.length === 0
      ? OPENING.map((share) => share * data.model.standardSiege.garrison)
      : PROBES.map(beliefAfter(known));
  const scenarios = sizes.map((size, turn) =>
    assaultOn(data, plan, size, seed, results.length + turn),
  );
  const outcomes = await fight(scenarios);
  return [...results, ...outcomes.map((outcome, turn) => resultOf(scenarios[turn]!, outcome))];
}
