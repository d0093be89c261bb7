import { xOf, yOf, isOnMap, tileAt, type Tile } from '../map/tiles';
import { randomAround, randomBelow } from './random';
import { sees } from './sight';
import { countInBlock, blockOf, freeSeat, hasRoom, rise, sit } from './crowd';
import { NONE } from './state';
import type { Battle } from './battle';

const LANDING_TRIES = 12;

export function putOn(battle: Battle, player: number, tile: Tile): void {
  const alliance = battle.allianceOf[player]!;
  seatOn(battle, player, tile, alliance);
  countInBlock(battle.crowd, blockOf(tile), alliance, 1);
}

export function lift({ state, crowd, allianceOf }: Battle, player: number): void {
  rise(crowd, state.tile[player]!, state.seat[player]!, allianceOf[player]!);
  countInBlock(crowd, blockOf(state.tile[player]!), allianceOf[player]!, -1);
}

export function moveTo(battle: Battle, player: number, tile: Tile): void {
  const { state, crowd } = battle;
  const alliance = battle.allianceOf[player]!;
  const from = state.tile[player]!;
  rise(crowd, from, state.seat[player]!, alliance);
  seatOn(battle, player, tile, alliance);
  if (blockOf(from) === blockOf(tile)) return;
  countInBlock(crowd, blockOf(from), alliance, -1);
  countInBlock(crowd, blockOf(tile), alliance, 1);
}

function seatOn({ state, crowd }: Battle, player: number, tile: Tile, alliance: number): void {
  const seat = freeSeat(crowd, tile);
  state.tile[player] = tile;
  state.seat[player] = seat;
  sit(crowd, tile, seat, player, alliance);
}

/** A random one of the first `count` tiles that has room for the player, or NONE if they seem full. */
export function roomAmong(
  { state, crowd, allianceOf }: Battle,
  player: number,
  tiles: Tile[],
  count = tiles.length,
): Tile {
  for (let tries = 0; tries < LANDING_TRIES; tries++) {
    const tile = tiles[randomBelow(state, count)]!;
    if (hasRoom(crowd, tile, allianceOf[player]!)) return tile;
  }
  return NONE;
}

/** A random tile within range that is in sight and has room, or NONE if there seems to be none. */
export function roomAround(battle: Battle, player: number, centre: Tile, range: number): Tile {
  for (let tries = 0; tries < LANDING_TRIES; tries++) {
    const x = xOf(centre) + randomAround(battle.state, range);
    const y = yOf(centre) + randomAround(battle.state, range);
    if (!isOnMap(x, y) || !isPlainRoom(battle, tileAt(x, y), battle.allianceOf[player]!)) continue;
    if (sees(battle.sight, centre, tileAt(x, y), range)) return tileAt(x, y);
  }
  return NONE;
}

export function isPlainRoom(
  { sight, crowd, arena }: Battle,
  tile: Tile,
  alliance: number,
): boolean {
  return !sight.solid[tile] && hasRoom(crowd, tile, alliance) && arena.warpAt[tile] === NONE;
}
