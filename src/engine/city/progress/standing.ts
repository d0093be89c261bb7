import type { CityRules } from '../../data/city-schema';
import { footprint, footprints, spotOf } from '../buildings';
import type { PlacedBuilding, Plan, Progress, Standing } from '../plan';
import { overlaps } from '../tiles';
import { rankToHold } from './can-stand';
import { afterSavedTicks } from './saved-ticks';

/** The one record of what is built. A tick in the build order and a mark on the map both change it. */
export function standingOf(rules: CityRules, plan: Plan): Standing | undefined {
  const { standing, ticks } = plan.progress ?? {};
  const now = ticks?.length ? afterSavedTicks(rules, plan) : standing;
  return now && { ...now, plot: now.plot ?? plan.plot };
}

/** Where the plan's build order starts: a city on another plot is no part of it. */
export function startOf(rules: CityRules, plan: Plan): Standing | undefined {
  const standing = standingOf(rules, plan);
  return standing?.plot === plan.plot || standing?.planted === false ? standing : undefined;
}

/** The plan's progress with `standing` as the city now built, and more gold counted as paid. */
export function withStanding(
  { progress }: Plan,
  standing: Standing | undefined,
  paid = 0,
): Progress {
  const before = progress?.goldInHand ?? (progress?.income && 0);
  const goldInHand = before === undefined ? undefined : before - paid;
  return { ...progress, standing, goldInHand, ticks: undefined };
}

export function standingAs({ plot, cityRank, buildings }: Plan): Standing {
  return { plot, cityRank, buildings };
}

/** What is built stays on its own plot, so that choosing that plot again finds it. */
export function onPlot(rules: CityRules, plan: Plan, plot: string): Plan {
  return { ...plan, plot, progress: plan.progress && withStanding(plan, standingOf(rules, plan)) };
}

/** The city that marks are added to. Where none stands yet, it has the plan's rank. */
export function cityToMark(rules: CityRules, plan: Plan): Standing {
  const start = startOf(rules, plan);
  return start && start.planted !== false ? start : { ...standingAs(plan), buildings: [] };
}

/** Marks buildings as built, in place of whatever was there. If all are, it unmarks them. */
export function toggleMarks(
  rules: CityRules,
  plan: Plan,
  marked: readonly PlacedBuilding[],
): Standing {
  const standing = cityToMark(rules, plan);
  const built = new Set(standing.buildings.map(spotOf));
  const fresh = marked.filter((building) => !built.has(spotOf(building)));
  const cleared = footprints(rules, fresh.length > 0 ? fresh : marked);
  const isClear = (other: PlacedBuilding): boolean =>
    !cleared.some((rect) => overlaps(rect, footprint(rules, other)));
  return {
    ...standing,
    cityRank: rankToHold(rules, plan, standing.cityRank, fresh),
    buildings: [...standing.buildings.filter(isClear), ...fresh],
    rubble: standing.rubble?.filter(isClear),
  };
}
