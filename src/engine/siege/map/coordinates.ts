import { formatTile, type PlanTile } from '../../city/tiles';
import type { Battlefield } from './battlefield';
import { MAP_SIZE, type Point } from './tiles';

/** Where the Cornerstone stands, whatever the city's size, so that markers outlast a change of rank. */
export const CITY_CENTRE: Point = { x: MAP_SIZE / 2, y: MAP_SIZE / 2 };

/** A plan's z runs down, and the battlefield's y runs up. */
export function pointOfPlanTile({ x, z }: PlanTile): Point {
  return { x: CITY_CENTRE.x + x, y: CITY_CENTRE.y - z };
}

export function planTileOf({ x, y }: Point): PlanTile {
  return { x: x - CITY_CENTRE.x, z: CITY_CENTRE.y - y };
}

/** The game's coordinates at the castle, and the plan's in a city. */
export function formatPoint(field: Battlefield, point: Point): string {
  return field.isCity ? formatTile(planTileOf(point)) : `${point.x}, ${point.y}`;
}
