import type { CityRules } from '../../data/city-schema';
import { countOf } from '../../words';
import { placeholderGuild, tidyGuild } from '../charter';
import type { Game } from '../game';
import { findPlot } from '../land';
import type { City, Plan, Progress, Standing } from '../plan';
import type { Problem, ProblemCode } from '../problem';
import type { PlanRect } from '../tiles';
import { verdictOf, type Verdict } from '../verdict';
import { Crew, startingGame, type BuildStep } from './crew';
import { decideWhatStays, type CityDifference } from './keep';
import { scheduleSteps } from './schedule';

export interface BuildOrder {
  reachable: true;
  /** The net cost from the start, refunds taken off. */
  gold: number;
  /** One for each action in the game. `checklistRowsOf` joins them into a checklist. */
  steps: BuildStep[];
  difference: CityDifference;
  /** Before the first step, and after each one. */
  games: readonly Game[];
}

export interface NoOrder {
  reachable: false;
  message: string;
  problems: Problem[];
}

/** A city that stands has been paid for and chartered, and may have lost its Hall since. */
const HARMLESS_IN_A_START = new Set<ProblemCode>(['over-budget', 'hall-rank', 'charter']);

/**
 * The order of work from a standing city, or from nothing, to the plan. Each step was played
 * through the actions. A plan that is only over its budget still gets one.
 */
export function buildOrder(
  rules: CityRules,
  plan: Plan,
  { standing, priority = 'grow' }: Pick<Progress, 'standing' | 'priority'> = {},
  verdict: Verdict = verdictOf(rules, plan),
): BuildOrder | NoOrder {
  const city = standing?.planted === false ? undefined : standing;
  const obstacle = planObstacle(verdict) ?? (city && startObstacle(rules, plan, city));
  if (obstacle) return obstacle;

  const crew = new Crew(rules, plan, startingGame(rules, plan, standing));
  const start = city ?? { cityRank: 1, buildings: [] };
  const { difference, standIns } = decideWhatStays(rules, start, plan);
  const guild = tidyGuild(plan.guild ?? placeholderGuild(rules));
  const founding =
    (standing ? undefined : crew.attempt({ action: 'charter', guild })) ??
    (city ? undefined : crew.attempt({ action: 'plant', plot: plan.plot }));
  const refusal = founding ?? scheduleSteps({ rules, crew, plan, priority, standIns }, difference);
  if (refusal) return noOrder(`No order was found under this game data: ${refusal.message}`);
  const { steps, games } = crew;
  return { reachable: true, gold: steps.at(-1)?.spent ?? 0, steps, difference, games };
}

function noOrder(message: string, problems: Problem[] = []): NoOrder {
  return { reachable: false, message, problems };
}

function planObstacle(verdict: Verdict): NoOrder | undefined {
  const problems = verdict.problems.filter(({ code }) => code !== 'over-budget');
  if (problems.length === 0) return undefined;
  return noOrder(
    `The plan cannot be built: it has ${countOf(problems.length, 'problem')}`,
    problems,
  );
}

function startObstacle(
  rules: CityRules,
  plan: Plan,
  { plot = plan.plot, cityRank, buildings }: Standing,
): NoOrder | undefined {
  if (cityRank > plan.cityRank) {
    return noOrder(
      `The city stands at rank ${cityRank} and the plan is for rank ${plan.cityRank}, but a city's rank cannot be lowered`,
    );
  }
  if (plot !== plan.plot) {
    const [here, there] = [plot, plan.plot].map(
      (id) => findPlot(rules, id)?.zone ?? `"${id.slice(0, 40)}"`,
    );
    return noOrder(
      `The city stands in ${here} and the plan is for ${there}, but a Cornerstone cannot be moved`,
    );
  }
  const problems = verdictOf(rules, { ...plan, cityRank, buildings }).problems.filter(
    ({ code }) => !HARMLESS_IN_A_START.has(code),
  );
  if (problems.length === 0) return undefined;
  const message = `The city to start from could not stand in the game: it has ${countOf(problems.length, 'problem')}`;
  return noOrder(message, problems);
}

/** The city after the first `count` steps; nothing until the Cornerstone is planted. */
export function cityAfter(
  order: BuildOrder,
  count: number,
): (City & { rubble: readonly PlanRect[] }) | undefined {
  const city = order.games[Math.min(count, order.steps.length)]!.city;
  if (!city) return undefined;
  const buildings = city.sites.map(({ building }) => building);
  return { cityRank: city.cityRank, buildings, rubble: city.rubble };
}

/** How many steps from the top the gold in hand pays for. */
export function affordableSteps({ steps }: BuildOrder, goldInHand: number): number {
  const firstTooDear = steps.findIndex(({ spent }) => spent > Math.max(0, goldInHand));
  return firstTooDear < 0 ? steps.length : firstTooDear;
}
