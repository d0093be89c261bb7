import type { CityRules } from '../../data/city-schema';
import { lowestBy } from '../../lists';
import { atRank, footprint, isBarrier, rankOf, sitesOf } from '../buildings';
import { hallRoom } from '../hall-growth';
import { ranksAfter, rectInRadius } from '../land';
import type { Plan } from '../plan';
import { grownBy, type PlanRect } from '../tiles';
import { shortestRing, type FittedRing, type RingResult } from './ring';
import { unreachableSites } from './seal';

/**
 * The shortest ring, let out where it would stop the Hall from growing or a visitor from reaching a
 * building, as far as the land and the maxima allow. It fits whenever the shortest does.
 */
export function roomyRing(rules: CityRules, plan: Plan, margin = 0): RingResult {
  const roomForHall = groundToSpare(rules, plan, margin);
  const aroundHall = shortestRing(rules, plan, margin, roomForHall);
  const tight = aroundHall.fits ? aroundHall : shortestRing(rules, plan, margin);
  const shutOut = (ring: FittedRing): number =>
    unreachableSites(sitesOf(rules, ring.plan.buildings)).length;
  if (!tight.fits || margin > 0 || shutOut(tight) === 0) return tight;

  const gate = tight.plan.buildings.find((building) => isBarrier(rules, building))!;
  const withPorch = shortestRing(rules, plan, 0, [...roomForHall, footprint(rules, gate)]);
  const withWalkway = roomyRing(rules, plan, 1);
  const fitting = [tight, withPorch, withWalkway].filter((ring) => ring.fits);
  return lowestBy(fitting, shutOut)!;
}

/** The largest footprint that the Hall can reach among the town, and that a ring can pass round. */
function groundToSpare(rules: CityRules, plan: Plan, margin: number): PlanRect[] {
  const buildings = plan.buildings.filter((building) => !isBarrier(rules, building));
  const room = hallRoom(rules, { ...plan, buildings });
  if (!room) return [];
  const hall = buildings[room.hall]!;
  return ranksAfter(rankOf(hall), room.reaches)
    .map((rank) => footprint(rules, atRank(hall, rank)))
    .filter((rect) => rectInRadius(rules, plan.cityRank, grownBy(rect, margin + 1)))
    .slice(-1);
}
