import { NONE } from '../sim/state';
import { sumOf } from '../../lists';

/** A group or a player, with the post that it has now, or NONE. */
export interface Unit {
  size: number;
  post: number;
}

/** A unit keeps its post while this much of it still fits there, so that small changes move nobody. */
const KEEPS_AT = 0.35;

/** A post for each unit, so that headcounts follow the weights, after each post has had its `least`. */
export function allot(units: Unit[], weights: number[], least = 0): number[] {
  const shared = Math.max(sumOf(units, ({ size }) => size) - least * weights.length, 0);
  const totalWeight = sumOf(weights, Number) || 1;
  const room = weights.map((weight) => least + (shared * weight) / totalWeight);
  const fill = (post: number, size: number): number => {
    room[post]! -= size;
    return post;
  };
  const kept = units.map(({ size, post }) =>
    post !== NONE && room[post]! >= size * KEEPS_AT ? fill(post, size) : NONE,
  );
  // Neighbours in the list go together where they fit, which keeps parties whole.
  let last = NONE;
  return units.map(({ size }, index) => {
    if (kept[index] !== NONE) return kept[index]!;
    if (last === NONE || room[last]! < size) last = room.indexOf(Math.max(...room));
    return fill(last, size);
  });
}
