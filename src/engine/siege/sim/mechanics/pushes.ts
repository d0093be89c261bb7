import type { Battle } from '../battle';
import type { Fighter } from '../fighter';
import { type Tile, DIRECTION_STEP, directionTowards } from '../../map/tiles';
import { Activity } from '../state';
import { isPlainRoom, moveTo } from '../placing';
import { lands } from '../blow';
import { randomBelow, randomWord } from '../random';
import { spend } from '../pace';

/** Shoves the holder of a switch or the crown, in place of the main skill and its damage. */
export function pushHolder(
  battle: Battle,
  player: number,
  fighter: Fighter,
  holder: number,
): number {
  const { state } = battle;
  state.target[player] = holder;
  if (lands(battle.arena.data.combat, fighter, battle.fighters[holder]!, randomWord(state))) {
    const from = state.tile[holder]!;
    const to =
      fighter.push === 'away'
        ? shoved(
            battle,
            holder,
            directionTowards(state.tile[player]!, from),
            battle.arena.data.combat.earthshakeTiles,
          )
        : shoved(battle, holder, randomBelow(state, DIRECTION_STEP.length), 1);
    if (to !== from) moveTo(battle, holder, to);
  }
  return spend(state, player, Activity.Pushing, fighter.strikeTime);
}

/** As far as a wall allows, onto the last tile that has room. */
function shoved(battle: Battle, victim: number, direction: number, tiles: number): Tile {
  let landing = battle.state.tile[victim]!;
  let tile = landing;
  for (let step = 0; step < tiles; step++) {
    tile += DIRECTION_STEP[direction]!;
    if (battle.sight.solid[tile]) break;
    if (isPlainRoom(battle, tile, battle.allianceOf[victim]!)) landing = tile;
  }
  return landing;
}
