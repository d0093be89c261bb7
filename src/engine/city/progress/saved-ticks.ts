import type { CityRules } from '../../data/city-schema';
import { groupBy } from '../../lists';
import { atRank, rankOf, spotOf } from '../buildings';
import type { PlacedBuilding, Plan, Standing } from '../plan';
import { rankToHold, standingTogether } from './can-stand';

const BUILDING_TICK = /^(build|upgrade|demolish) (\S+) ([1-9]\d{0,2}) (-?\d{1,4}) (-?\d{1,4})\b/;
const RANK_TICK = /^rank-up ([1-9]\d{0,2})$/;

interface Deed {
  action: string;
  building: PlacedBuilding;
}

/**
 * What stands once a file's `ticks` are done. They may be in any order, skip steps, or name a spot
 * that the plan has left since, so each counts as far as the game allows.
 */
export function afterSavedTicks(rules: CityRules, plan: Plan): Standing | undefined {
  const { standing, ticks = [] } = plan.progress ?? {};
  const has = (action: string): boolean => ticks.some((key) => key.startsWith(`${action} `));
  const deeds = ticks.flatMap(deedOf);
  const ranks = ticks.flatMap((key) => Number(RANK_TICK.exec(key)?.[1]) || []);
  if (!standing && !has('plant') && deeds.length + ranks.length === 0) {
    return has('charter') ? { cityRank: 1, buildings: [], planted: false } : undefined;
  }

  const before = new Map(standing?.buildings.map((building) => [spotOf(building), building]));
  const bySpot = groupBy(deeds, ({ building }) => spotOf(building));
  const untouched = standing?.buildings.filter((building) => !bySpot.has(spotOf(building))) ?? [];
  const raised = [...bySpot].flatMap(([spot, there]) => leftBy(there, before.get(spot)) ?? []);
  const plannedSpots = new Set(plan.buildings.map(spotOf));
  const planned = raised.filter((building) => plannedSpots.has(spotOf(building)));
  const unplanned = raised.filter((building) => !plannedSpots.has(spotOf(building)));

  const tickedRank = ranks.reduce((a, b) => Math.max(a, b), standing?.cityRank ?? 1);
  const cityRank = rankToHold(rules, plan, tickedRank, planned);
  const buildings = standingTogether(rules, plan, cityRank, [
    ...planned,
    ...untouched,
    ...unplanned,
  ]);
  const stands = new Set(buildings.map(spotOf));
  const rubble = deeds
    .filter(({ action, building }) => action === 'demolish' && !stands.has(spotOf(building)))
    .map(({ building }) => building);
  return { plot: standing?.plot, cityRank, buildings, rubble: has('wait') ? [] : rubble };
}

function deedOf(key: string): Deed[] {
  const [, action, type, rank, x, z] = BUILDING_TICK.exec(key) ?? [];
  if (!action) return [];
  return [{ action, building: atRank({ type: type!, x: Number(x), z: Number(z) }, Number(rank)) }];
}

/** What these deeds leave on one spot. */
function leftBy(deeds: readonly Deed[], before?: PlacedBuilding): PlacedBuilding | undefined {
  const times = (wanted: string): number => deeds.filter(({ action }) => action === wanted).length;
  const raised = deeds
    .filter(({ action }) => action !== 'demolish')
    .map(({ building }) => building);
  if (times('demolish') > 0 && times('demolish') >= times('build') + Number(!!before))
    return undefined;
  const stages = before && times('demolish') === 0 ? [before, ...raised] : raised;
  return stages.toSorted((a, b) => rankOf(b) - rankOf(a))[0];
}
