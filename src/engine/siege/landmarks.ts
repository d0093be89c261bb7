import { lowestBy } from '../lists';
import type { Battlefield } from './map/battlefield';
import type { Structure } from './model/structure';
import type { Point } from './map/tiles';
import { placeName } from './wording/narration';
import type { ScriptLine } from './scenario';
import { capitalised } from '../words';

/** A gate or a statue: it has a number, can be upgraded, and a script can wait for its fall. */
export type Target = Structure & { kind: 'gate' | 'statue' };

export function isTarget(structure: Structure): structure is Target {
  return structure.kind === 'gate' || structure.kind === 'statue';
}

/** What a marker on this tile is named after. */
export function targetAt(field: Battlefield, tile: Point): Target | undefined {
  const place = placeName(field, tile);
  return field.structures.filter(isTarget).find(({ name }) => name === place);
}

export function fallOf({ kind, id }: Target): ScriptLine['when'] {
  return { event: `${kind}-fell`, id };
}

/** The places that an order can name. */
export function landmarksOf(field: Battlefield): (Point & { name: string })[] {
  return [...field.structures.filter(isTarget), ...field.switches, field.crown].map(({ x, y }) => ({
    x,
    y,
    name: capitalised(placeName(field, { x, y }, 0)),
  }));
}

/** The nearest landmark within so many tiles, or else the tile itself. */
export function landmarkNear(field: Battlefield, tile: Point, reach: number): Point {
  const distance = ({ x, y }: Point): number =>
    Math.sqrt((x - tile.x) * (x - tile.x) + (y - tile.y) * (y - tile.y));
  const { x, y } = lowestBy(landmarksOf(field), distance)!;
  return distance({ x, y }) <= reach ? { x, y } : tile;
}
