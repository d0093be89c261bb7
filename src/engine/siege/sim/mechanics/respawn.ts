import { Side } from '../../sides';
import { boundsOf, xOf, yOf, type Tile } from '../../map/tiles';
import { TICKS_PER_SECOND } from '../../time';
import { Activity, ALLIANCE_COUNT, NONE, tickOf } from '../state';
import type { Arena } from '../arena';
import type { Battle } from '../battle';
import { putOn, roomAmong } from '../placing';
import { WHEEL_TICKS } from '../wheel';

export const RESPAWN_COLUMNS = {
  respawnTick: [Int32Array, 'players'],
  waveOffset: [Int32Array, ALLIANCE_COUNT],
} as const;

/** The tick of the first wave that someone who dies now can join. */
export function nextWave({ arena, state }: Battle, alliance: number): number {
  const { attackerWaveSeconds, defenderWaveSeconds, leastDeadSeconds } = arena.data.model;
  const waveSeconds =
    state.side[alliance] === Side.Defence ? defenderWaveSeconds : attackerWaveSeconds;
  const wave = waveSeconds * TICKS_PER_SECOND;
  // Waves start at a random moment of each battle. In step, the two sides' would lock into one rhythm.
  const offset = state.waveOffset[alliance]! % wave;
  const earliest = tickOf(state) + leastDeadSeconds * TICKS_PER_SECOND;
  return Math.ceil((earliest - offset) / wave) * wave + offset;
}

/** Rival attackers each keep to their own stretch of the attackers' area, or they would never leave it. */
export function spawnsBySide({ attackerSpawn, defenderSpawn }: Arena, attackers: number): Tile[][] {
  const { left, right, bottom, top } = boundsOf(attackerSpawn);
  const along = right - left > top - bottom ? xOf : yOf;
  const inLine = attackerSpawn.toSorted((a, b) => along(a) - along(b));
  // Camps and the gaps between them are equally wide.
  const width = inLine.length / (2 * attackers - 1);
  const camps = Array.from({ length: attackers }, (_, camp) =>
    inLine.slice(Math.floor(2 * camp * width), Math.ceil((2 * camp + 1) * width)),
  );
  return [attackerSpawn, defenderSpawn, ...camps];
}

export function spawnOf({ spawns, state }: Battle, alliance: number): Tile[] {
  return spawns[state.side[alliance]!]!;
}

/** Brings a player who is off the map onto one of the tiles. If they are full, the player stays dead. */
export function enter(
  battle: Battle,
  player: number,
  tiles: Tile[],
  health = battle.fighters[player]!.maxHealth,
): void {
  const { state } = battle;
  const tile = roomAmong(battle, player, tiles);
  state.health[player] = tile === NONE ? 0 : health;
  state.target[player] = NONE;
  state.activity[player] = Activity.Resting;
  if (tile !== NONE) putOn(battle, player, tile);
}

/** A dead player's turn. Returns the ticks still to wait, or 0 once the wave has come. */
export function awaitRespawn(battle: Battle, player: number): number {
  const wait = battle.state.respawnTick[player]! - tickOf(battle.state);
  if (wait > 0) return Math.min(wait, WHEEL_TICKS - 1);
  enter(battle, player, spawnOf(battle, battle.allianceOf[player]!));
  return 0;
}
