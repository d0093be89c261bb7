import type { CityRules } from '../data/city-schema';
import { rankOf, sitesOf, type Site } from './buildings';
import type { PlacedBuilding, Plan } from './plan';
import { READINGS, type Problem } from './problem';
import { lockProblems, overlapProblems, radiusProblems, unknownProblems } from './site-rules';
import { totalsOf } from './verdict';

export type Edit =
  | { kind: 'build'; buildings: readonly PlacedBuilding[] }
  | { kind: 'move'; indexes: readonly number[]; dx: number; dz: number }
  /** What each of these buildings becomes, in the same order. A `rerank` is an upgrade or a downgrade. */
  | { kind: 'turn' | 'rerank'; indexes: readonly number[]; to: readonly PlacedBuilding[] };

/** Buildings keep their indexes, and new ones come last. Untouched ones keep their identity. */
export function applyEdit(plan: Plan, edit: Edit): Plan {
  switch (edit.kind) {
    case 'build':
      return { ...plan, buildings: [...plan.buildings, ...edit.buildings] };
    case 'turn':
    case 'rerank': {
      const changed = new Map(edit.indexes.map((index, place) => [index, edit.to[place]]));
      return { ...plan, buildings: plan.buildings.map((old, index) => changed.get(index) ?? old) };
    }
    case 'move': {
      const moving = new Set(edit.indexes);
      const buildings = plan.buildings.map((building, index) =>
        moving.has(index) ? shifted(building, edit.dx, edit.dz) : building,
      );
      return { ...plan, buildings };
    }
  }
}

export function shifted(building: PlacedBuilding, dx: number, dz: number): PlacedBuilding {
  return { ...building, x: building.x + dx, z: building.z + dz };
}

/** The indexes of what the edit builds, moves or changes, in the edited plan. */
export function touchedBy(plan: Plan, edit: Edit): Set<number> {
  if (edit.kind !== 'build') return new Set(edit.indexes);
  return new Set(edit.buildings.map((_, added) => plan.buildings.length + added));
}

/**
 * What the edit newly breaks, by the verdict's own rules; empty when it is allowed. Problems that
 * the plan already has do not stand in its way. Indexes are those of the edited plan.
 */
export function checkEdit(rules: CityRules, plan: Plan, edit: Edit): Problem[] {
  const edited = applyEdit(plan, edit);
  const sites = sitesOf(rules, edited.buildings);
  const touched = touchedBy(plan, edit);
  const placed = sites.filter(({ index }) => touched.has(index));
  const others = sites.filter(({ index }) => !touched.has(index));

  const gained = ({ index, building }: Site): number =>
    edit.kind === 'rerank' ? rankOf(building) - rankOf(plan.buildings[index]!) : 0;
  // A lower rank takes only tiles that the building already has.
  const claiming = placed.filter((site) => gained(site) >= 0);
  const grows = placed.some((site) => gained(site) > 0);
  const fresh = claiming.filter(
    ({ index, building }) => grows || building.type !== plan.buildings[index]?.type,
  );

  const overlaps = overlapProblems(rules, [...others, ...claiming], (site, claimant) => {
    // Two buildings that move together overlapped before.
    const movedTogether = edit.kind === 'move' && claimant && touched.has(claimant.index);
    return touched.has(site.index) && !movedTogether;
  });
  const after = totalsOf(rules, edited, sites).problems;
  const before =
    after.length > 0 ? totalsOf(rules, plan, sitesOf(rules, plan.buildings)).problems : [];
  return [
    ...unknownProblems(rules, fresh),
    ...lockProblems(rules, plan.cityRank, fresh),
    ...radiusProblems(rules, plan.cityRank, claiming),
    ...overlaps.map((overlap) => (grows ? { ourReading: READINGS.growth, ...overlap } : overlap)),
    ...after.filter((problem) => isWorse(problem, before)),
  ];
}

function isWorse({ excess }: Problem, before: readonly Problem[]): boolean {
  return !before.some((old) => old.excess!.of === excess!.of && old.excess!.by >= excess!.by);
}
