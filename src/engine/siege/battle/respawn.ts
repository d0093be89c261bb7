import { Side } from '../kills';
import type { Tile } from '../map/tiles';
import { TICKS_PER_SECOND } from '../time';
import { NONE } from './arena';
import type { Battle } from './battle';
import { putOn, roomAmong } from './placing';
import type { Squad } from './squad';
import { Activity, tickOf } from './state';

/** The tick of the first wave that someone who dies now can join. */
export function nextWave({ arena, state }: Battle, alliance: number): number {
  const { attackerWaveSeconds, defenderWaveSeconds, leastDeadSeconds } = arena.data.model;
  const waveSeconds =
    state.side[alliance] === Side.Defence ? defenderWaveSeconds : attackerWaveSeconds;
  const wave = waveSeconds * TICKS_PER_SECOND;
  return Math.ceil((tickOf(state) + leastDeadSeconds * TICKS_PER_SECOND) / wave) * wave;
}

export function spawnOf({ arena, state }: Battle, alliance: number): Tile[] {
  return state.side[alliance] === Side.Defence ? arena.defenderSpawn : arena.attackerSpawn;
}

/** Brings a player who is off the map onto one of the tiles. If they are full, the player stays dead. */
export function enter(
  battle: Battle,
  player: number,
  squad: Squad,
  tiles: Tile[],
  health = squad.maxHealth,
): boolean {
  const { state } = battle;
  const tile = roomAmong(battle, player, tiles);
  state.health[player] = tile === NONE ? 0 : health;
  state.target[player] = NONE;
  state.activity[player] = Activity.Resting;
  if (tile !== NONE) putOn(battle, player, tile);
  return tile !== NONE;
}
