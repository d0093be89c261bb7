import { sumOf } from '../lists';
import { clamp } from '../numbers';

/** Whether a city held against so many attackers, in one battle. */
export interface AssaultResult {
  attackers: number;
  held: boolean;
}

/** The attackers that a city holds off half of the time, with a 95 % interval. */
export interface Rating {
  holds: number;
  low: number;
  high: number;
  battles: number;
  /** Set where the figure lies beyond every number of attackers that was tried. `holds` is then the nearest of them. */
  bound?: 'least' | 'most';
}

/** No battle is fought against more. A city that holds against these is rated as "or more". */
export const MOST_ATTACKERS = 400;

/** The ratings that are weighed, 2 % apart. The first is below one attacker, and the last beyond the most. */
const LEVELS = Array.from({ length: 375 }).reduce<number[]>(
  (levels) => [...levels, (levels.at(-1) ?? 0.3) * 1.02],
  [],
);

/** How sharply a city goes from holding to falling is unknown too: its odds go by the 2nd, 4th, 8th or 16th power. */
const SQUARINGS = [1, 2, 3, 4];

/** So that one freak battle cannot rule out the true figure. */
const FLUKE = 0.01;

function chanceToHold(level: number, squarings: number, attackers: number): number {
  let odds = attackers / level;
  for (let times = 0; times < squarings; times++) odds *= odds;
  return FLUKE + (1 - 2 * FLUKE) / (1 + odds);
}

/** Bayes' rule on a grid. Gives the level below which the rating lies with a given chance. */
export function beliefAfter(results: readonly AssaultResult[]): (chance: number) => number {
  const weights = LEVELS.map((level) =>
    sumOf(SQUARINGS, (squarings) =>
      results.reduce((weight, { attackers, held }) => {
        const chance = chanceToHold(level, squarings, attackers);
        // Doubled, or a thousand battles would underflow.
        return weight * 2 * (held ? chance : 1 - chance);
      }, 1),
    ),
  );
  const total = sumOf(weights, Number);
  return (chance) => {
    let left = chance * total;
    const level = LEVELS.find((_, index) => (left -= weights[index]!) <= 0) ?? LEVELS.at(-1)!;
    return Math.min(level, MOST_ATTACKERS);
  };
}

/** Needs at least one battle. */
export function ratingOf(results: readonly AssaultResult[]): Rating {
  const levelAt = beliefAfter(results);
  const tried = results.map(({ attackers }) => attackers);
  const likeliest = Math.round(levelAt(0.5));
  const holds = clamp(likeliest, Math.min(...tried), Math.max(...tried));
  const isUnbeaten = likeliest > holds || holds === MOST_ATTACKERS;
  return {
    holds,
    low: Math.min(Math.floor(levelAt(0.025)), holds),
    high: Math.max(Math.ceil(levelAt(0.975)), holds),
    battles: results.length,
    bound: isUnbeaten ? 'least' : likeliest < holds ? 'most' : undefined,
  };
}
