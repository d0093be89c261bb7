import { lowestBy } from '../../engine/lists';
import { clamp } from '../../engine/numbers';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import {
  boundsOf,
  centreOf,
  distanceBetween,
  grown,
  nearestTileOf,
  tileAt,
  tileOf,
  xOf,
  yOf,
  type Point,
  type Rect,
} from '../../engine/siege/map/tiles';

const MARGIN = 7;
/** How much of the attackers' way to the first gate is shown, in tiles. */
const APPROACH = 17;

export function frameAround(points: Point[], margin = MARGIN): Rect {
  return grown(boundsOf(points.map(tileOf)), margin);
}

/** Where a battle begins: the first wall, the ground before it, and the defenders behind it. */
export function openingFrame({ structures, attackerSpawn, defenderSpawn }: Battlefield): Rect {
  const camp = centreOf(attackerSpawn);
  const home = centreOf(defenderSpawn);
  const first = lowestBy(structures, (structure) => distanceBetween(tileOf(structure), camp));
  const front = first ? tileOf(first) : home;
  const wall = structures.filter((structure) => structure.wall === first?.wall);
  const towards = nearestTileOf(attackerSpawn, front);
  const step = (from: number, to: number): number => from + clamp(to - from, -APPROACH, APPROACH);
  const approach = tileAt(step(xOf(front), xOf(towards)), step(yOf(front), yOf(towards)));
  return grown(boundsOf([home, approach, ...wall.map(tileOf)]), MARGIN);
}
