import { lowestBy } from '../lists';
import { distance } from '../point';
import { findStructure, type Battlefield } from './map/battlefield';
import { formatPoint } from './map/coordinates';
import { distanceBetween, nearestTileOf, rectAt, tileOf, type Point, type Rect } from './map/tiles';
import type { Structure, StructureKind } from './model/structure';
import type { Trigger } from './model/trigger';

/** A gate or a statue: it has a number, can be upgraded, and a script can wait for its fall. */
export type Target = Structure & { kind: 'gate' | 'statue' };

/** A place that an order can name. Its kind and id identify it, and its name is only for reading. */
export interface Landmark extends Point {
  kind: Target['kind'] | 'switch' | 'crown';
  id: number;
  name: string;
  area: Rect;
}

export function isTarget(structure: Structure): structure is Target {
  return structure.kind === 'gate' || structure.kind === 'statue';
}

export function fallOf({ kind, id }: Target): Trigger {
  return { event: `${kind}-fell`, id };
}

export function landmarksOf(field: Battlefield): Landmark[] {
  return [...field.structures.filter(isTarget), ...switchesAndCrown(field)];
}

/** The landmark within `range` tiles of the point. A switch or the crown wins over a structure beside it. */
export function landmarkAt(field: Battlefield, point: Point, range = 1): Landmark | undefined {
  const tile = tileOf(point);
  return [...switchesAndCrown(field), ...field.structures.filter(isTarget)].find(
    ({ area }) => distanceBetween(nearestTileOf(area, tile), tile) <= range,
  );
}

/** The gate or statue that a marker on this point is for. */
export function targetAt(field: Battlefield, point: Point): Target | undefined {
  const landmark = landmarkAt(field, point);
  return field.structures.filter(isTarget).find((target) => target === landmark);
}

/** The nearest landmark within so many tiles, or else the tile itself. */
export function landmarkNear(field: Battlefield, tile: Point, reach: number): Point {
  const { x, y } = lowestBy(landmarksOf(field), (landmark) => distance(landmark, tile))!;
  return distance({ x, y }, tile) <= reach ? { x, y } : tile;
}

/** "Gate 5" or "the crown" for a point within `range` of one, and otherwise "104, 96". */
export function placeName(field: Battlefield, point: Point, range = 1): string {
  return landmarkAt(field, point, range)?.name ?? formatPoint(field, point);
}

export function structureName(field: Battlefield, kind: StructureKind, id: number): string {
  return field.structures[findStructure(field, kind, id)]?.name ?? `${kind} ${id}`;
}

function switchesAndCrown({ switches, crown, isCity }: Battlefield): Landmark[] {
  return [...switches, crown].map(({ x, y }, index) => {
    const place = { x, y, id: index + 1, area: rectAt({ x, y }) };
    return index < switches.length
      ? { ...place, kind: 'switch', name: `Switch ${place.id}` }
      : { ...place, kind: 'crown', name: isCity ? 'the Cornerstone' : 'the crown' };
  });
}
