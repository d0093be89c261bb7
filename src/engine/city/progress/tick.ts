import type { CityRules } from '../../data/city-schema';
import { sumOf } from '../../lists';
import type { Game } from '../game';
import { Crew, type BuildStep } from '../order/crew';
import { buildOrder, type BuildOrder } from '../order/order';
import type { Plan, Progress, Standing } from '../plan';
import { startOf, withStanding } from './standing';

/** Takes these steps of the plan's order, and the earlier ones that the game demands for them. */
export function tick(
  rules: CityRules,
  plan: Plan,
  steps: readonly BuildStep[],
): Progress | undefined {
  const standing = startOf(rules, plan);
  const order = buildOrder(rules, plan, { standing, priority: plan.progress?.priority });
  if (!order.reachable) return plan.progress;
  const taken = withWhatTheyNeed(rules, plan, order, new Set(steps.map(({ key }) => key)));
  if (taken.length === 0) return plan.progress;
  const game = replayed(rules, plan, order.games[0]!, taken)!;
  return withStanding(
    plan,
    standingIn(game),
    sumOf(taken, ({ gold }) => gold),
  );
}

/** From the last wanted step backwards, leaves out each that the rest can do without. */
function withWhatTheyNeed(
  rules: CityRules,
  plan: Plan,
  order: BuildOrder,
  keys: Set<string>,
): BuildStep[] {
  const { steps, games } = order;
  const last = steps.findLastIndex(({ key }) => keys.has(key));
  // A wait is always allowed, but makes sense only with the demolitions that it waits for.
  const isWanted = ({ key, action }: BuildStep): boolean =>
    keys.has(key) || (action === 'demolish' && steps[last]!.action === 'wait');
  const taken: BuildStep[] = [];
  for (let index = last; index >= 0; index--) {
    const step = steps[index]!;
    if (isWanted(step) || !replayed(rules, plan, games[index]!, taken)) taken.unshift(step);
  }
  return taken;
}

/** The game after these steps; nothing if one is refused, or reaches another rank than it names. */
function replayed(
  rules: CityRules,
  plan: Plan,
  game: Game,
  steps: readonly BuildStep[],
): Game | undefined {
  const crew = new Crew(rules, plan, game);
  const rankReached = (step: BuildStep): number | undefined =>
    step.action === 'rank-up' ? step.cityRank : step.rank;
  const plays = steps.every(
    (step) => !crew.attempt(step) && rankReached(crew.steps.at(-1)!) === rankReached(step),
  );
  return plays ? crew.game : undefined;
}

function standingIn({ city }: Game): Standing {
  if (!city) return { cityRank: 1, buildings: [], planted: false };
  return {
    plot: city.plot,
    cityRank: city.cityRank,
    buildings: city.sites.map(({ building }) => building),
    rubble: city.rubble.map(({ building }) => building),
  };
}
