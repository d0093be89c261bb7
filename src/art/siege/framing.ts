import { pointsOf, type Drawing } from '../../engine/drawing/drawing';
import { lowestBy } from '../../engine/lists';
import { clamp } from '../../engine/numbers';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import {
  boundsOf,
  centreOf,
  contains,
  cornersOf,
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
  type Tile,
} from '../../engine/siege/map/tiles';
import type { Alliance } from '../../engine/siege/scenario';

const MARGIN = 7;
const PLAN_MARGIN = 14;
const CLOSE_MARGIN = 10;
/** Room for a group round the middle of where it starts, and for its label above. */
const GROUP_MARGIN = 18;
/** How much of the attackers' way to the first gate is shown, in tiles. */
const APPROACH = 17;

export function frameAround(points: Point[], margin = MARGIN): Rect {
  return grown(boundsOf(points.map(tileOf)), margin);
}

/** Near enough for tokens, even on a phone. */
export function closeUpOn(point: Point): Rect {
  return frameAround([point], CLOSE_MARGIN);
}

export function throneRoomFrame({ crown, switches }: Battlefield): Rect {
  return frameAround([crown, ...switches]);
}

/** The structure that the attackers meet first, and those in the same wall. */
function frontOf({ structures, attackerSpawn, defenderSpawn }: Battlefield): {
  front: Tile;
  wall: Point[];
} {
  const camp = centreOf(attackerSpawn);
  const first = lowestBy(structures, (structure) => distanceBetween(tileOf(structure), camp));
  return {
    front: first ? tileOf(first) : centreOf(defenderSpawn),
    wall: structures.filter((structure) => structure.wall === first?.wall),
  };
}

/** The first wall alone, for a map too low to show more at a size that can be read. */
export function firstWallFrame(field: Battlefield): Rect {
  const { front, wall } = frontOf(field);
  return frameAround([...cornersOf(frameAround([pointOf(front)], 2 * MARGIN)), ...wall], 1);
}

/** Where the armies first meet: the first wall, the ground before it, and the defenders behind it. */
export function frontFrame(field: Battlefield): Rect {
  const { attackerSpawn, defenderSpawn } = field;
  const { front, wall } = frontOf(field);
  const home = centreOf(defenderSpawn);
  const towards = nearestTileOf(attackerSpawn, front);
  const step = (from: number, to: number): number => from + clamp(to - from, -APPROACH, APPROACH);
  const approach = tileAt(step(xOf(front), xOf(towards)), step(yOf(front), yOf(towards)));
  return grown(boundsOf([home, approach, ...wall.map(tileOf)]), MARGIN);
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

/** Round a phase's drawing and markers, if it has any. */
export function frameOfPlan(
  { bounds }: Battlefield,
  drawing: Drawing,
  marks: Point[],
): Rect | undefined {
  const drawn = drawing
    .flatMap(pointsOf)
    .map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }));
  const points = [...marks, ...drawn].filter((tile) => contains(bounds, tile));
  return points.length > 0 ? frameAround(points, PLAN_MARGIN) : undefined;
}
