import { FURTHEST_SIGHT } from '../../data/fighter-schema';
import { stepsBetween } from '../map/lines';
import { grown, TILE_COUNT, tilesIn, xOf, yOf, type Rect, type Tile } from '../map/tiles';

/** What is solid now, and what each tile sees past it. A pure cache: the state decides all of it. */
export interface Sight {
  solid: Uint8Array;
  /** For each tile, 17 rows of 17 bits centred on it, and a last word that says they are worked out. */
  masks: Int32Array;
}

const SPAN = 2 * FURTHEST_SIGHT + 1;
const WORDS = SPAN + 1;

const LINES = Array.from({ length: SPAN * SPAN }, (_, cell) =>
  Int16Array.from(
    stepsBetween((cell % SPAN) - FURTHEST_SIGHT, Math.floor(cell / SPAN) - FURTHEST_SIGHT),
  ),
);

export function createSight(walkable: Uint8Array): Sight {
  return { solid: walkable.map((open) => 1 - open), masks: new Int32Array(TILE_COUNT * WORDS) };
}

export function forgetAround({ masks }: Sight, area: Rect): void {
  for (const tile of tilesIn(grown(area, FURTHEST_SIGHT))) masks[tile * WORDS + SPAN] = 0;
}

/** The tiles seen in the row `dy` above the tile, in the same bits as `occupiedRow`. */
export function seenRow(sight: Sight, tile: Tile, dy: number): number {
  if (sight.masks[tile * WORDS + SPAN] === 0) lookAround(sight, tile);
  return sight.masks[tile * WORDS + dy + FURTHEST_SIGHT]!;
}

/** Within `range`, with nothing solid in between. The far tile itself may be solid, as a gate is. */
export function sees(sight: Sight, from: Tile, to: Tile, range: number): boolean {
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  if (dx > range || dx < -range || dy > range || dy < -range) return false;
  return ((seenRow(sight, from, dy) >> (dx + FURTHEST_SIGHT)) & 1) === 1;
}

function lookAround({ solid, masks }: Sight, tile: Tile): void {
  for (let row = 0; row < SPAN; row++) {
    let bits = 0;
    for (let column = 0; column < SPAN; column++) {
      if (isClear(solid, tile, LINES[row * SPAN + column]!)) bits |= 1 << column;
    }
    masks[tile * WORDS + row] = bits;
  }
  masks[tile * WORDS + SPAN] = 1;
}

function isClear(solid: Uint8Array, from: Tile, steps: Int16Array): boolean {
  for (let i = 0; i < steps.length; i++) if (solid[from + steps[i]!]) return false;
  return true;
}
