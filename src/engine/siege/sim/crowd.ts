import { FURTHEST_SIGHT, MOST_ON_A_TILE } from '../../data/siege-schema';
import { MAP_SIZE, TILE_COUNT, xOf, yOf, type Tile } from '../map/tiles';
import { MOST_ALLIANCES } from '../model/fields';
import { BYSTANDERS, NONE } from './state';

/** Who stands where. It only indexes the state, and is rebuilt from it after a seek. */
export interface Crowd {
  capacity: number;
  /** The players on each tile, in MOST_ON_A_TILE seats; NONE where a seat is free. */
  seats: Int16Array;
  /** For each tile, three bits of headcount for each alliance, and above them the total. */
  census: Int32Array;
  /**
   * A bit for each tile on which an alliance has anyone. Each word spans 32 columns and overlaps its
   * neighbour by half, so that any row of a player's sight lies in a single word.
   */
  presence: Int32Array;
}

const TOTAL_SHIFT = 15;
const ONE_MORE = 1 << TOTAL_SHIFT;
const ALL_ALLIANCES = (1 << (3 * MOST_ALLIANCES)) - 1;
const PADDED_ROWS = MAP_SIZE + 2 * FURTHEST_SIGHT;
const BANDS = MAP_SIZE / 16 + 2;

export function createCrowd(capacity: number): Crowd {
  return {
    capacity,
    seats: new Int16Array(TILE_COUNT * MOST_ON_A_TILE).fill(NONE),
    census: new Int32Array(TILE_COUNT),
    presence: new Int32Array(BANDS * PADDED_ROWS * MOST_ALLIANCES),
  };
}

export function clearCrowd({ seats, census, presence }: Crowd): void {
  seats.fill(NONE);
  census.fill(0);
  presence.fill(0);
}

export function headsOn({ census }: Crowd, tile: Tile): number {
  return census[tile]! >> TOTAL_SHIFT;
}

export function seatedOn({ seats }: Crowd, tile: Tile, seat: number): number {
  return seats[tile * MOST_ON_A_TILE + seat]!;
}

/** Enemies do not share a tile, so a line of them bars the way. */
export function hasRoom({ census, capacity }: Crowd, tile: Tile, alliance: number): boolean {
  const counts = census[tile]!;
  if (counts >> TOTAL_SHIFT >= capacity) return false;
  return alliance === BYSTANDERS || (counts & ALL_ALLIANCES & ~(7 << (3 * alliance))) === 0;
}

export function freeSeat(crowd: Crowd, tile: Tile): number {
  let seat = 0;
  while (seatedOn(crowd, tile, seat) !== NONE) seat++;
  return seat;
}

export function sit(
  crowd: Crowd,
  tile: Tile,
  seat: number,
  player: number,
  alliance: number,
): void {
  crowd.seats[tile * MOST_ON_A_TILE + seat] = player;
  const before = crowd.census[tile]!;
  crowd.census[tile] = before + ONE_MORE + (1 << (3 * alliance));
  if (((before >> (3 * alliance)) & 7) === 0) togglePresence(crowd, tile, alliance);
}

export function rise(crowd: Crowd, tile: Tile, seat: number, alliance: number): void {
  crowd.seats[tile * MOST_ON_A_TILE + seat] = NONE;
  const after = crowd.census[tile]! - ONE_MORE - (1 << (3 * alliance));
  crowd.census[tile] = after;
  if (((after >> (3 * alliance)) & 7) === 0) togglePresence(crowd, tile, alliance);
}

function togglePresence({ presence }: Crowd, tile: Tile, alliance: number): void {
  if (alliance === BYSTANDERS) return;
  const column = xOf(tile) + FURTHEST_SIGHT;
  const word =
    ((column >> 4) * PADDED_ROWS + yOf(tile) + FURTHEST_SIGHT) * MOST_ALLIANCES + alliance;
  presence[word]! ^= 0x1_0000 << (column & 15);
  presence[word + PADDED_ROWS * MOST_ALLIANCES]! ^= 1 << (column & 15);
}

/** Where `enemyRow` finds the row that runs through the tile. */
export function rowThrough(tile: Tile): number {
  return ((xOf(tile) >> 4) + 1) * PADDED_ROWS + yOf(tile) + FURTHEST_SIGHT;
}

/** The tiles of a row that hold the alliance's enemies: bit 7 is column `x`, bit 0 seven to its left. */
export function enemyRow({ presence }: Crowd, row: number, x: number, alliance: number): number {
  const word = row * MOST_ALLIANCES + alliance;
  return (presence[word ^ 1]! | presence[word ^ 2]! | presence[word ^ 3]!) >>> (x & 15);
}
