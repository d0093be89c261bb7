import { lowestBy } from '../../engine/lists';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import type { Point } from '../../engine/siege/map/tiles';
import { placeName } from '../../engine/siege/narration';
import { capitalised } from './wording';

/** The places that an order can name. */
export function landmarksOf(field: Battlefield): (Point & { name: string })[] {
  const numbered = field.structures.filter(({ kind }) => kind === 'gate' || kind === 'statue');
  return [...numbered, ...field.switches, field.crown].map(({ x, y }) => ({
    x,
    y,
    name: capitalised(placeName(field, { x, y }, 0)),
  }));
}

/** The nearest landmark within so many tiles, or else the tile itself. */
export function landmarkNear(field: Battlefield, tile: Point, reach: number): Point {
  const distance = ({ x, y }: Point): number => Math.hypot(x - tile.x, y - tile.y);
  const { x, y } = lowestBy(landmarksOf(field), distance)!;
  return distance({ x, y }) <= reach ? { x, y } : tile;
}
