import { countKey } from '../city/counts';
import type { PlanRect, PlanTile } from '../city/tiles';
import type { BuildingType } from '../data/city-schema';
import type { Dice } from '../search/dice';
import type { Grounds } from './grounds';

/** The streets of a town, and where each kind of building would like to be. */
export interface Quarters {
  /** The main street, the square round the Cornerstone and a cross street. Nothing is built on them. */
  streets: PlanRect[];
  /** For the `nth` building of a type's kind, from 0. */
  anchorOf: (type: BuildingType, nth: number) => PlanTile;
}

export function quartersOf({ axis, entrance, inside }: Grounds, roll: Dice): Quarters {
  const { out, aside } = entrance;
  const far = Math.max(...inside.map(({ x, z }) => Math.max(Math.abs(x), Math.abs(z))));
  const square = roll(2, 2, 3);
  const streets = [
    axis.rect([0, far], [aside - 1, aside + 1]),
    axis.rect([-square, square], [-square, square]),
    axis.rect([0, 0], [-far, far]),
  ];

  const hand = roll(1, -1);
  const towerOut = roll(out, out - 1, out - 2, out - 4);
  const spreadsTowers = roll(false, false, true);
  const barracksOut = roll(out - 2, out - 5, square + 2);
  const shrine = axis.tile(
    ...roll<[number, number]>([-far, far * hand], [-3, 4 * hand], [out - 5, -4 * hand]),
  );
  // Each kind of larger building takes the next of these.
  const corners = [axis.tile(roll(-3, 2), -7 * hand), axis.tile(roll(-3, 2), 7 * hand)];
  const kinds = new Map<string, number>();

  const anchorOf = (type: BuildingType, nth: number): PlanTile => {
    const { width, depth } = type.ranks[0]!;
    // Towers and props stand in pairs, across the street from each other.
    const [pair, side] = [nth >> 1, nth % 2 ? -1 : 1];
    if (type.role === 'tower') {
      if (spreadsTowers && pair > 0) return axis.tile(pair % 2 ? -far : 0, side * far);
      return axis.tile(towerOut - 3 * pair, aside + side * 3);
    }
    if (type.role === 'barracks') return axis.tile(barracksOut, aside + side * hand * 5);
    if (type.role === 'shrine') return shrine;
    if (width * depth === 1) return axis.tile(out - 1 - 2 * pair, aside + side * 2);
    if (width * depth <= 4) return axis.tile(square + 1, -3 * hand);
    if (!kinds.has(countKey(type))) kinds.set(countKey(type), kinds.size);
    return corners[kinds.get(countKey(type))! % corners.length]!;
  };
  return { streets, anchorOf };
}
