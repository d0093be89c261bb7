import { clamp } from '../../numbers';
import { LARGEST_SEED, type Scenario } from '../scenario';
import { MOST_STRENGTH, type Group } from '../model/forces';

/** In percent of the strength that the scenario gives the enemy. */
export interface StrengthRange {
  min: number;
  max: number;
}

export interface Trial {
  seed: number;
  enemyStrength: number;
}

/** Our figures for players are guesses, so by default the odds allow for an enemy a fifth weaker or stronger. */
export const DEFAULT_STRENGTH_RANGE: StrengthRange = { min: 80, max: 120 };

const GOLDEN_SECTION = (Math.sqrt(5) - 1) / 2;

/** Golden-section steps cover the range evenly after any number of runs, so a cancelled batch is still fair. */
export function trialsFor(firstSeed: number, runs: number, { min, max }: StrengthRange): Trial[] {
  return Array.from({ length: runs }, (_, run) => ({
    seed: (firstSeed + run) % (LARGEST_SEED + 1),
    enemyStrength: Math.round(min + (max - min) * ((0.5 + run * GOLDEN_SECTION) % 1)),
  }));
}

/** The scenario as that run fights it, from the view of the alliance `ours`. Open it to watch the run. */
export function scenarioOfTrial(scenario: Scenario, ours: number, trial: Trial): Scenario {
  const scaled = (group: Group): Group => {
    const strength = Math.round((group.strength * trial.enemyStrength) / 100);
    return { ...group, strength: clamp(strength, 1, MOST_STRENGTH) };
  };
  return { ...withEnemyGroups(scenario, ours, scaled), seed: trial.seed };
}

export function withEnemyGroups(
  scenario: Scenario,
  ours: number,
  change: (group: Group) => Group,
): Scenario {
  const alliances = scenario.alliances.map((alliance, index) =>
    index === ours ? alliance : { ...alliance, groups: alliance.groups.map(change) },
  );
  return { ...scenario, alliances };
}
