import { type Alliance, LARGEST_SEED, type Scenario } from '../scenario';
import {
  type AttackStyle,
  type DefenceStyle,
  ATTACK_STYLES,
  DEFENCE_STYLES,
  MOST_STRENGTH,
  type Group,
} from '../model/forces';
import type { SiegeRules } from '../../data/siege-rules';
import { MOST_POTIONS, SLOWEST_REACTION_MS } from '../../data/siege-schema';
import { clamp } from '../../numbers';

/** In percent of the strength that the scenario gives the enemy. */
export interface StrengthRange {
  min: number;
  max: number;
}

type Guesses = Required<Pick<Alliance, 'potions' | 'reactionMs' | 'focusPercent'>>;

/** One run of the odds: a seed, an enemy, and a value for each of our guesses about all players. */
export interface Trial extends Guesses {
  seed: number;
  enemyStrength: number;
  enemyAttackStyle: AttackStyle;
  enemyDefenceStyle: DefenceStyle;
}

/** Our figures for players are guesses, so by default the odds allow for an enemy a fifth weaker or stronger. */
export const DEFAULT_STRENGTH_RANGE: StrengthRange = { min: 80, max: 120 };

/** Unrelated irrational steps cover each range evenly after any number of runs, so a cancelled batch is still fair. */
const STEPS = {
  strength: (Math.sqrt(5) - 1) / 2,
  potions: Math.SQRT2,
  reaction: Math.sqrt(3),
  focus: Math.sqrt(7),
};

type GuessRanges = Record<keyof Guesses, [least: number, most: number]>;

/** Each range lies round the data's own figure, so that a change to the figure shows in the odds. */
export function guessRanges(model: SiegeRules['model']): GuessRanges {
  const around = (figure: number, low: number, high: number, limit: number): [number, number] => [
    Math.round(figure * low),
    Math.min(Math.round(figure * high), limit),
  ];
  return {
    potions: around(
      model.potions,
      model.fewestPotionsFactor,
      model.mostPotionsFactor,
      MOST_POTIONS,
    ),
    reactionMs: around(
      model.reactionMs,
      model.quickestReactionFactor,
      model.slowestReactionFactor,
      SLOWEST_REACTION_MS,
    ),
    focusPercent: around(model.focusPercent, model.leastFocusFactor, model.mostFocusFactor, 100),
  };
}

export function trialOf(
  { model }: Pick<SiegeRules, 'model'>,
  firstSeed: number,
  run: number,
  { min, max }: StrengthRange,
): Trial {
  const along = (step: number): number => (0.5 + run * step) % 1;
  const between = (least: number, most: number, share: number): number =>
    Math.round(least + (most - least) * share);
  const ranges = guessRanges(model);
  const round = Math.floor(run / DEFENCE_STYLES.length);
  return {
    seed: (firstSeed + run) % (LARGEST_SEED + 1),
    enemyStrength: between(min, max, along(STEPS.strength)),
    enemyAttackStyle: ATTACK_STYLES[(run + round) % ATTACK_STYLES.length]!,
    enemyDefenceStyle: DEFENCE_STYLES[run % DEFENCE_STYLES.length]!,
    // Squared, since a few potions more matter most to those who have few.
    potions: between(...ranges.potions, along(STEPS.potions) * along(STEPS.potions)),
    reactionMs: between(...ranges.reactionMs, along(STEPS.reaction)),
    focusPercent: between(...ranges.focusPercent, along(STEPS.focus)),
  };
}

export function trialsFor(
  rules: Pick<SiegeRules, 'model'>,
  firstSeed: number,
  runs: number,
  range: StrengthRange,
): Trial[] {
  return Array.from({ length: runs }, (_, run) => trialOf(rules, firstSeed, run, range));
}

/** The battles of so many runs from the scenario's seed, against the default range of enemies. */
export function usualBattles(
  rules: Pick<SiegeRules, 'model'>,
  scenario: Scenario,
  ours: number,
  runs: number,
): Scenario[] {
  return trialsFor(rules, scenario.seed, runs, DEFAULT_STRENGTH_RANGE).map((trial) =>
    scenarioOfTrial(scenario, ours, trial),
  );
}

/** The scenario as that run fights it, from the view of the alliance `ours`. What the scenario sets, a trial leaves. */
export function scenarioOfTrial(scenario: Scenario, ours: number, trial: Trial): Scenario {
  const scaled = (group: Group): Group => {
    const strength = Math.round((group.strength * trial.enemyStrength) / 100);
    return { ...group, strength: clamp(strength, 1, MOST_STRENGTH) };
  };
  const alliances = withEnemyGroups(scenario, ours, scaled).alliances.map((alliance, index) => ({
    ...alliance,
    potions: alliance.potions ?? trial.potions,
    reactionMs: alliance.reactionMs ?? trial.reactionMs,
    focusPercent: alliance.focusPercent ?? trial.focusPercent,
    ...(index !== ours && {
      attackStyle: alliance.attackStyle ?? trial.enemyAttackStyle,
      defenceStyle: alliance.defenceStyle ?? trial.enemyDefenceStyle,
    }),
  }));
  return { ...scenario, alliances, seed: trial.seed };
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
