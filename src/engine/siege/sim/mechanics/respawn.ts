import type { Battle } from '../battle';
import { type Tile, TILE_COUNT } from '../../map/tiles';
import { Activity, NONE, tickOf } from '../state';
import { NEVER } from '../../time';
import { Side, isAttacking } from '../../sides';
import { WHEEL_TICKS } from '../wheel';
import { roomAmong, roomAround, putOn } from '../placing';
import { groundAround } from '../arena';
import { dropLapsedBuffs } from './buffs';
import { readyStoneOf } from './life-stones';

/** A dead player's turn. Returns the ticks still to wait, or 0 once it is time. */
export function awaitRespawn(battle: Battle, player: number): number {
  const wait = battle.state.respawnTick[player]! - tickOf(battle.state);
  if (wait > 0) return Math.min(wait, WHEEL_TICKS - 1);
  const atStone = roomAtStone(battle, player);
  enter(battle, player, atStone === NONE ? roomAtHome(battle, player) : atStone);
  return 0;
}

function roomAtStone(battle: Battle, player: number): Tile {
  const alliance = battle.allianceOf[player]!;
  if (!battle.switches.respawnAtStone || !isAttacking(battle.state.side[alliance]!)) return NONE;
  const stone = readyStoneOf(battle.state, alliance);
  return stone === NONE
    ? NONE
    : roomAround(battle, player, stone, battle.arena.data.combat.lifeStoneWithin);
}

/** In the side's respawn area, or as near it as there is room. NONE only if the whole map is full. */
export function roomAtHome(battle: Battle, player: number): Tile {
  const { arena, state, allianceOf } = battle;
  const home =
    state.side[allianceOf[player]!] === Side.Defence ? arena.defenderSpawn : arena.attackerSpawn;
  let tile = roomAmong(battle, player, home);
  if (tile !== NONE) return tile;
  if (!arena.overflows.has(home)) arena.overflows.set(home, groundAround(arena, home, TILE_COUNT));
  const around = arena.overflows.get(home)!;
  for (let count = home.length; tile === NONE && count < 2 * around.length; count *= 2)
    tile = roomAmong(battle, player, around, Math.min(count, around.length));
  return tile;
}

/** Brings a player onto the map whole, stocked and unbuffed. With no tile, the player stays dead. */
export function enter(battle: Battle, player: number, tile: Tile): void {
  if (tile === NONE) return;
  const { state } = battle;
  const { maxHealth, maxShield } = battle.fighters[player]!;
  state.health[player] = maxHealth;
  state.shield[player] = maxShield;
  state.potions[player] = battle.groups[battle.groupOf[player]!]!.habits.potions;
  state.potionTick[player] = NEVER;
  state.blessEndTick[player] = 0;
  dropLapsedBuffs(state, player, NEVER);
  state.target[player] = NONE;
  state.activity[player] = Activity.Resting;
  putOn(battle, player, tile);
}
