import type { SiegeRules } from '../data/siege-rules';
import { isWalkable, Surface, type Battlefield } from './map/battlefield';
import { xOf, yOf, type Rect, type Tile } from './map/tiles';

export type TeleportSkill = 'teleport' | 'ally';

export function teleportRange({ siege }: SiegeRules, skill: TeleportSkill): number {
  return skill === 'ally' ? siege.allyTeleportRange : siege.teleportRange;
}

export function isLandingGround(field: Battlefield, tile: Tile): boolean {
  return isWalkable(field, tile) && field.surface[tile] !== Surface.Safe;
}

/** The closed gate that a teleport would cross. Walls never block one. */
export function blockingGate<Gate extends { area: Rect }>(
  closedGates: readonly Gate[],
  from: Tile,
  to: Tile,
): Gate | undefined {
  for (const gate of closedGates) if (lineTouches(gate.area, from, to)) return gate;
  return undefined;
}

/**
 * Whether the line between two tile centres touches the area's whole tiles, edge and corner included.
 * Doubled coordinates put tile edges on integers, so the answer is exact.
 */
function lineTouches(area: Rect, from: Tile, to: Tile): boolean {
  const dx = 2 * (xOf(to) - xOf(from));
  const dy = 2 * (yOf(to) - yOf(from));
  const left = 2 * (area.left - xOf(from)) - 1;
  const right = 2 * (area.right - xOf(from)) + 1;
  const bottom = 2 * (area.bottom - yOf(from)) - 1;
  const top = 2 * (area.top - yOf(from)) + 1;
  if (Math.max(dx, 0) < left || Math.min(dx, 0) > right) return false;
  if (Math.max(dy, 0) < bottom || Math.min(dy, 0) > top) return false;

  // It misses only if all four corners lie strictly on one side of it.
  const highest = Math.max(dx * bottom, dx * top) - Math.min(dy * left, dy * right);
  const lowest = Math.min(dx * bottom, dx * top) - Math.max(dy * left, dy * right);
  return lowest <= 0 && highest >= 0;
}
