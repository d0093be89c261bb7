import type { CityRules } from '../data/city-schema';
import type { Pair } from '../drawing/drawing';
import { findType, footprint, footprints } from './buildings';
import { shifted } from './edit';
import type { PlacedBuilding, Plan } from './plan';
import { planBoundsOf } from './tiles';

/** A quarter turn or a mirror image, as seen on the map. */
export type Turn = 'clockwise' | 'anticlockwise' | 'left-right' | 'top-bottom';

type Move = Exclude<Turn, 'anticlockwise'>;

/** Going three quarters round finds the right twin even where the data's twins form a ring of four. */
function movesOf(turn: Turn): Move[] {
  return turn === 'anticlockwise' ? ['clockwise', 'clockwise', 'clockwise'] : [turn];
}

/** About the middle of the Cornerstone, which is 0.5, 0.5. */
function movedPoint([x, z]: Pair, move: Move): Pair {
  // Rounded, since 1 − (1 − 0.1) is not 0.1 in floating point.
  const opposite = (value: number): number => Number((1 - value).toFixed(9));
  switch (move) {
    case 'clockwise':
      return [opposite(z), x];
    case 'left-right':
      return [opposite(x), z];
    case 'top-bottom':
      return [x, opposite(z)];
  }
}

/** The game turns nothing, so a quarter turn takes the type's twin. One without a twin keeps its shape. */
function movedBuilding(rules: CityRules, building: PlacedBuilding, move: Move): PlacedBuilding {
  const twin = move === 'clockwise' ? findType(rules, building.type)?.rotatesTo : undefined;
  const moved = { ...building, type: twin ?? building.type };
  const [before, after] = [footprint(rules, building), footprint(rules, moved)];
  const [x, z] = movedPoint([before.x + before.width / 2, before.z + before.depth / 2], move);
  return { ...moved, x: Math.floor(x - after.width / 2), z: Math.floor(z - after.depth / 2) };
}

function aboutCornerstone(
  rules: CityRules,
  buildings: readonly PlacedBuilding[],
  turn: Turn,
): PlacedBuilding[] {
  return buildings.map((building) =>
    movesOf(turn).reduce((moved, move) => movedBuilding(rules, moved, move), building),
  );
}

/** The plan's buildings and drawing, turned about the Cornerstone. What stands in the game stays. */
export function turnedCity(rules: CityRules, plan: Plan, turn: Turn): Plan {
  return {
    ...plan,
    buildings: aboutCornerstone(rules, plan.buildings, turn),
    drawing: plan.drawing?.map((shape) => ({
      ...shape,
      points: shape.points.map((point) => movesOf(turn).reduce(movedPoint, point)),
    })),
  };
}

/** One or more buildings, turned about their own middle. They keep their order. */
export function turnedInPlace(
  rules: CityRules,
  buildings: readonly PlacedBuilding[],
  turn: Turn,
): PlacedBuilding[] {
  const turned = aboutCornerstone(rules, buildings, turn);
  const before = planBoundsOf(footprints(rules, buildings));
  const after = planBoundsOf(footprints(rules, turned));
  // Half a tile is dropped towards 0, so that the next turn gives it back and the group never drifts.
  const dx = before.x - after.x + Math.trunc((before.width - after.width) / 2);
  const dz = before.z - after.z + Math.trunc((before.depth - after.depth) / 2);
  return turned.map((building) => shifted(building, dx, dz));
}
