import type { Point } from '../point';
import { landmarkAt } from './landmarks';
import { isWalkable, type Battlefield } from './map/battlefield';
import { contains, nearestTileWhere, pointOf, tileOf } from './map/tiles';
import { partsOf, type OrderKind } from './model/command';
import { triggerPartsOf, type Trigger } from './model/trigger';
import type { ScriptLine } from './scenario';

export const MOST_WAYPOINTS = 12;

export interface GroupMarker extends Point {
  group: number;
}

export interface WaypointRoute {
  action: OrderKind;
  group: number;
  waypoints: Point[];
}

/** Whether the line waits for that group to arrive at that marker. */
export function waitsFor({ when }: ScriptLine, marker: GroupMarker): boolean {
  const { group, point } = triggerPartsOf(when);
  return group === marker.group && point?.x === marker.x && point.y === marker.y;
}

/** The lines that lead a group on from a marker, each on its arrival at the one before. */
export function legsFrom(lines: ScriptLine[], from: GroupMarker): ScriptLine[] {
  const legs: ScriptLine[] = [];
  for (let at: GroupMarker | undefined = from; at;) {
    const here: GroupMarker = at;
    const leg = lines.findLast(
      (line) => waitsFor(line, here) && partsOf(line).marker?.group === from.group,
    );
    if (!leg || legs.includes(leg)) break;
    legs.push(leg);
    at = partsOf(leg).marker;
  }
  return legs;
}

/**
 * A line for each waypoint: the first at `when`, and each other on arrival at the one before.
 * Only a group's first arrival at a tile counts, so a waypoint steps aside from a tile that `others`
 * or the route itself has used, as it does from blocked ground.
 */
export function routeLines(
  others: ScriptLine[],
  when: Trigger,
  { action, group, waypoints }: WaypointRoute,
  field: Battlefield,
): ScriptLine[] {
  const used = new Set(
    others.flatMap((line) => {
      const { marker } = partsOf(line);
      return marker?.group === group ? tileOf(marker) : [];
    }),
  );
  const stops = waypoints.map((point, index) => {
    if (index === waypoints.length - 1 && landmarkAt(field, point)) return point;
    const tile = nearestTileWhere(
      tileOf(point),
      (near) => !used.has(near) && contains(field.bounds, pointOf(near)) && isWalkable(field, near),
    );
    used.add(tile);
    return pointOf(tile);
  });
  return stops.map((stop, index) => ({
    when: index === 0 ? when : { event: 'arrived', group, ...stops[index - 1]! },
    action,
    group,
    ...stop,
  }));
}
