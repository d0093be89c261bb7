import { MAP_SIZE, xOf, yOf, type Tile } from './tiles';

/**
 * The tiles strictly between a tile and one at dx, dy from it, nearest first, as steps from the first.
 * Halves round the same way from either end, so two players always see each other or neither does.
 */
export function stepsBetween(dx: number, dy: number): number[] {
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  const steps: number[] = [];
  for (let i = 1; i < length; i++) {
    steps.push(Math.round((dx * i) / length) + Math.round((dy * i) / length) * MAP_SIZE);
  }
  return steps;
}

export function crossesSolid(solid: Uint8Array, from: Tile, to: Tile): boolean {
  return stepsBetween(xOf(to) - xOf(from), yOf(to) - yOf(from)).some((step) => solid[from + step]);
}
