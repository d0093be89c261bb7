import { lowestBy } from '../../engine/lists';
import { clamp } from '../../engine/numbers';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import {
  boundsOf,
  centreOf,
  distanceBetween,
  grown,
  nearestTileOf,
  pointOf,
  rectAt,
  tileAt,
  tileOf,
  xOf,
  yOf,
  type Point,
  type Rect,
} from '../../engine/siege/map/tiles';
import type { Alliance } from '../../engine/siege/scenario';

const MARGIN = 7;
/** Room for a group round the middle of where it starts, and for its label above. */
const GROUP_MARGIN = 18;
/** How much of the attackers' way to the first gate is shown, in tiles. */
const APPROACH = 17;

export function frameAround(points: Point[], margin = MARGIN): Rect {
  return grown(boundsOf(points.map(tileOf)), margin);
}

/** Where the armies first meet: the first wall, the ground before it, and the defenders behind it. */
export function frontFrame({ structures, attackerSpawn, defenderSpawn }: Battlefield): Rect {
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

export function cornersOf({ left, bottom, right, top }: Rect): Point[] {
  return [
    { x: left, y: bottom },
    { x: right, y: top },
  ];
}

/** The first wall, and every group where it stands when the battle begins. */
export function openingFrame(field: Battlefield, alliances: Alliance[]): Rect {
  const starts = alliances.flatMap(({ groups }, alliance) => {
    const spawn = pointOf(centreOf(alliance === 0 ? field.defenderSpawn : field.attackerSpawn));
    return groups.map(({ start = spawn }) => grown(rectAt(start), GROUP_MARGIN));
  });
  const corners = [frontFrame(field), ...starts].flatMap(cornersOf);
  return boundsOf(corners.map((corner) => nearestTileOf(field.bounds, tileOf(corner))));
}
