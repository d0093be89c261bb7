import type { CityRules } from '../../data/city-schema';
import { lowestBy, sumOf } from '../../lists';
import { atRank, footprint, lossOf, rankOf, type Site } from '../buildings';
import { canServe, mainHall, standInSpots, type HallDuty } from '../hall';
import { radiusAt } from '../land';
import type { PlacedBuilding } from '../plan';
import { CORNERSTONE, grownBy, overlaps, squaredDistance, type PlanRect } from '../tiles';

/** A Hall that serves some rank-ups and is then demolished. */
export interface StandIn {
  /** At the highest rank that it reaches. */
  hall: PlacedBuilding;
  /** Its tiles at that rank, which are kept clear until it goes. */
  rect: PlanRect;
  /** It goes when the city has this rank. */
  until: number;
}

interface Surroundings {
  standing: readonly Site[];
  /** Those of the standing buildings that the plan wants where they are. */
  kept: readonly Site[];
  planned: readonly Site[];
}

/**
 * The cheapest Halls for the rank-ups that the planned one cannot serve. The Hall that stands
 * serves for as long as it can; then it is upgraded, or a temporary one takes over.
 */
export function chooseStandIns(
  rules: CityRules,
  duties: readonly HallDuty[],
  { standing, kept, planned }: Surroundings,
): StandIn[] {
  const last = duties.at(-1);
  if (!last) return [];
  const serving = (hall: PlacedBuilding, { from }: HallDuty): StandIn => ({
    hall,
    rect: footprint(rules, hall),
    until: from + 1,
  });
  const old = mainHall(standing)?.building;
  const served = duties.filter(({ hallRank }) => old && hallRank <= rankOf(old));
  const asItIs = old && served.length > 0 ? [serving(old, served.at(-1)!)] : [];
  const rest = duties.slice(served.length);
  if (rest.length === 0) return asItIs;

  const real = mainHall(planned)!;
  const options = [...standInSpots(rules, real.building.type, rest)].map((hall) => ({
    standIns: [...asItIs, serving(hall, last)],
    loss: lossOf(rules, hall),
  }));
  if (old && rest.every((duty) => canServe(rules, old, duty))) {
    const upgraded = serving(atRank(old, last.hallRank), last);
    const loss = lossOf(rules, upgraded.hall) - lossOf(rules, old);
    if (!overlaps(upgraded.rect, CORNERSTONE)) options.push({ standIns: [upgraded], loss });
  }

  const land = grownBy(CORNERSTONE, radiusAt(rules, last.from));
  const onLand = planned.filter(({ rect }) => overlaps(rect, land));
  const best = lowestBy(options, ({ standIns, loss }) => {
    const { rect } = standIns.at(-1)!;
    const isUnder = (site: Site): boolean => overlaps(site.rect, rect);
    const displaced = kept.filter(isUnder);
    // In order of weight: gold, demolitions, a wait for the real Hall, work put off, the walk.
    return (
      (loss + sumOf(displaced, ({ building }) => lossOf(rules, building))) * 1e6 +
      displaced.length * 1e3 +
      (isUnder(real) ? 100 : 0) +
      onLand.filter(isUnder).length +
      squaredDistance(rect, CORNERSTONE) / 1e5
    );
  });
  return best?.standIns ?? asItIs;
}
