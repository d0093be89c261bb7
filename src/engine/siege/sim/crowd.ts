import { FURTHEST_SIGHT } from '../../data/fighter-schema';
import { MOST_ON_A_TILE } from '../../data/siege-schema';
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
  /** The map in blocks of 8 × 8 tiles: each alliance's headcount in each. */
  blockHeads: Uint16Array;
  /** A byte for each alliance: how many of the block and its eight neighbours hold any of it. */
  blocksNear: Int32Array;
}

const TOTAL_SHIFT = 15;
const ONE_MORE = 1 << TOTAL_SHIFT;
const ALL_ALLIANCES = (1 << (3 * MOST_ALLIANCES)) - 1;
const PADDED_ROWS = MAP_SIZE + 2 * FURTHEST_SIGHT;
const BANDS = MAP_SIZE / 16 + 2;
/** With a border of empty blocks. */
const BLOCK_ROW = MAP_SIZE / 8 + 2;

/** A set of alliances has a full byte for each of them. */
export function only(alliance: number): number {
  return 0xff << (8 * alliance);
}

export function enemiesOf(alliance: number): number {
  return alliance === BYSTANDERS ? 0 : ~only(alliance);
}

export function createCrowd(capacity: number): Crowd {
  return {
    capacity,
    seats: new Int16Array(TILE_COUNT * MOST_ON_A_TILE).fill(NONE),
    census: new Int32Array(TILE_COUNT),
    presence: new Int32Array(BANDS * PADDED_ROWS * MOST_ALLIANCES),
    blockHeads: new Uint16Array(BLOCK_ROW * BLOCK_ROW * MOST_ALLIANCES),
    blocksNear: new Int32Array(BLOCK_ROW * BLOCK_ROW),
  };
}

export function clearCrowd({ seats, census, presence, blockHeads, blocksNear }: Crowd): void {
  seats.fill(NONE);
  for (const counts of [census, presence, blockHeads, blocksNear]) counts.fill(0);
}

export function headsOn({ census }: Crowd, tile: Tile): number {
  return census[tile]! >> TOTAL_SHIFT;
}

/** Bystanders too. */
export function hasOthersOn({ census }: Crowd, tile: Tile, alliance: number): boolean {
  return (census[tile]! & (ONE_MORE - 1) & ~(7 << (3 * alliance))) !== 0;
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

/** Where `occupiedRow` finds the row that runs through the tile. */
export function rowThrough(tile: Tile): number {
  return ((xOf(tile) >> 4) + 1) * PADDED_ROWS + yOf(tile) + FURTHEST_SIGHT;
}

/** The tiles of a row that hold any of the alliances: bit 8 is column `x`, bit 0 eight to its left. */
export function occupiedRow(
  { presence }: Crowd,
  row: number,
  x: number,
  alliances: number,
): number {
  const word = row * MOST_ALLIANCES;
  const bits =
    (presence[word]! & ((alliances << 24) >> 31)) |
    (presence[word + 1]! & ((alliances << 16) >> 31)) |
    (presence[word + 2]! & ((alliances << 8) >> 31)) |
    (presence[word + 3]! & (alliances >> 31));
  return bits >> (x & 15);
}

export function blockOf(tile: Tile): number {
  return ((yOf(tile) >> 3) + 1) * BLOCK_ROW + (xOf(tile) >> 3) + 1;
}

/** Counts a player into a block, or with -1 out of it. */
export function countInBlock(
  { blockHeads, blocksNear }: Crowd,
  block: number,
  alliance: number,
  change: number,
): void {
  if (alliance === BYSTANDERS) return;
  const before = blockHeads[block * MOST_ALLIANCES + alliance]!;
  blockHeads[block * MOST_ALLIANCES + alliance] = before + change;
  if (before > 0 && before + change > 0) return;
  for (let row = block - BLOCK_ROW; row <= block + BLOCK_ROW; row += BLOCK_ROW) {
    for (let near = row - 1; near <= row + 1; near++) blocksNear[near]! += change << (8 * alliance);
  }
}

/** False only if none of the alliances has anyone within FURTHEST_SIGHT. Most looks end here. */
export function mayBeNear({ blocksNear }: Crowd, tile: Tile, alliances: number): boolean {
  return (blocksNear[blockOf(tile)]! & alliances) !== 0;
}
