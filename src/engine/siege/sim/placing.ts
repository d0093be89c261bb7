import type { Tile } from '../map/tiles';
import { NONE } from './state';
import type { Battle } from './battle';
import { freeSeat, hasRoom, rise, sit } from './crowd';
import { randomBelow } from './random';

const LANDING_TRIES = 12;

export function putOn({ state, crowd, allianceOf }: Battle, player: number, tile: Tile): void {
  const seat = freeSeat(crowd, tile);
  state.tile[player] = tile;
  state.seat[player] = seat;
  sit(crowd, tile, seat, player, allianceOf[player]!);
}

export function lift({ state, crowd, allianceOf }: Battle, player: number): void {
  rise(crowd, state.tile[player]!, state.seat[player]!, allianceOf[player]!);
}

export function moveTo(battle: Battle, player: number, tile: Tile): void {
  lift(battle, player);
  putOn(battle, player, tile);
}

/** A random one of the tiles that has room for the player, or NONE if they seem full. */
export function roomAmong(
  { state, crowd, allianceOf }: Battle,
  player: number,
  tiles: Tile[],
): Tile {
  for (let tries = 0; tries < LANDING_TRIES; tries++) {
    const tile = tiles[randomBelow(state, tiles.length)]!;
    if (hasRoom(crowd, tile, allianceOf[player]!)) return tile;
  }
  return NONE;
}
