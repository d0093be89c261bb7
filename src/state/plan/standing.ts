import { footprint } from '../../engine/city/buildings';
import type { PlacedBuilding, Plan, Progress } from '../../engine/city/plan';
import { overlaps } from '../../engine/city/tiles';
import type { Board } from './tools';

export type Standing = NonNullable<Progress['standing']>;

export function standingAs({ plot, cityRank, buildings }: Plan): Standing {
  return { plot, cityRank, buildings };
}

/** Marks planned buildings as built, in place of whatever stood there. If all are, it unmarks them. */
export function toggleStanding(
  { rules, plan }: Board,
  marked: readonly PlacedBuilding[],
): Standing {
  const standing = plan.progress?.standing ?? { cityRank: plan.cityRank, buildings: [] };
  const stands = ({ type, x, z }: PlacedBuilding): boolean =>
    standing.buildings.some((built) => built.type === type && built.x === x && built.z === z);
  const fresh = marked.filter((building) => !stands(building));
  const cleared = (fresh.length > 0 ? fresh : marked).map((building) => footprint(rules, building));
  const others = standing.buildings.filter(
    (built) => !cleared.some((rect) => overlaps(rect, footprint(rules, built))),
  );
  return { ...standing, buildings: [...others, ...fresh] };
}
