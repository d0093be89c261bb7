import type { CityRules } from '../../data/city-schema';
import { findType } from '../buildings';
import type { GoldBreakdown } from '../verdict';
import { buildingOf } from './crew';
import type { BuildOrder } from './order';

/** What the order's gold goes on. A part with more refunds than costs is negative. */
export function leftToPay(rules: CityRules, { steps }: BuildOrder): GoldBreakdown {
  const breakdown = { founding: 0, hall: 0, town: 0, defence: 0 };
  for (const step of steps) {
    const building = buildingOf(step);
    breakdown[building ? findType(rules, building.type)!.category : 'founding'] += step.gold;
  }
  return breakdown;
}
