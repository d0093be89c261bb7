import { enemiesOf, only } from '../crowd';
import { type Battle, record } from '../battle';
import { type BattleGroup, groupsOf } from '../group';
import type { Destination } from '../destinations';
import type { Fighter } from '../fighter';
import type { LifeStoneView } from '../../model/view';
import { type State, Activity, NONE, tickOf } from '../state';
import { type Tile, pointOf } from '../../map/tiles';
import { Errand, endErrands, runnerFor } from './errands';
import { MOST_ALLIANCES } from '../../model/fields';
import { PASSED, nap, spend } from '../pace';
import { TICKS_PER_SECOND } from '../../time';
import { costAt } from '../routes';
import { damageToObject } from './combat';
import { healBy } from './wounds';
import { playersWithin } from '../scan';
import { sees } from '../sight';

export const LIFE_STONE_COLUMNS = {
  /** The set of alliances that have one. */
  stones: [Int32Array, 1],
  /** Where an alliance's carrier is taking the next. */
  stoneGoal: [Uint16Array, MOST_ALLIANCES],
  stoneTile: [Uint16Array, MOST_ALLIANCES],
  stoneHealth: [Int32Array, MOST_ALLIANCES],
  stoneReadyTick: [Int32Array, MOST_ALLIANCES],
} as const;

export function hasStone({ stones }: State, alliance: number): boolean {
  return (stones[0]! & only(alliance)) !== 0;
}

/** Its tile, or NONE until the alliance has one that works. */
export function readyStoneOf(state: State, alliance: number): Tile {
  return hasStone(state, alliance) && tickOf(state) >= state.stoneReadyTick[alliance]!
    ? state.stoneTile[alliance]!
    : NONE;
}

export function sendStone(battle: Battle, group: BattleGroup, goal: Tile): void {
  if (group.size === 0) return;
  endErrands(battle, groupsOf(battle, group.alliance), (errand) => errand === Errand.Stone);
  battle.state.stoneGoal[group.alliance] = goal;
  battle.state.errand[runnerFor(battle, group, 'stone', goal)] = Errand.Stone;
  battle.errandDestinations = [];
}

/** The carrier's deed, once there. An alliance has one stone at a time, so it replaces the last. */
export function putStoneDown(
  battle: Battle,
  player: number,
  { walk, restCost }: Destination,
): number {
  const { arena, state } = battle;
  const tile = state.tile[player]!;
  if (costAt(walk, tile) > restCost) return PASSED;
  const alliance = battle.allianceOf[player]!;
  state.errand[player] = Errand.None;
  state.stones[0]! |= only(alliance);
  state.stoneTile[alliance] = tile;
  state.stoneHealth[alliance] = arena.data.model.lifeStoneHealth;
  state.stoneReadyTick[alliance] =
    tickOf(state) + arena.data.combat.lifeStoneReadySeconds * TICKS_PER_SECOND;
  record(battle, { kind: 'life-stone-placed', alliance, ...pointOf(tile) });
  return nap(state, player, Activity.Resting);
}

export function strikeEnemyStone(
  battle: Battle,
  player: number,
  fighter: Fighter,
  own: number,
): number {
  const { state, sight } = battle;
  if ((state.stones[0]! & enemiesOf(own)) === 0) return PASSED;
  for (let alliance = 0; alliance < MOST_ALLIANCES; alliance++) {
    const tile = state.stoneTile[alliance]!;
    if (
      alliance === own ||
      !hasStone(state, alliance) ||
      !sees(sight, state.tile[player]!, tile, fighter.reach)
    )
      continue;
    state.stoneHealth[alliance]! -= damageToObject(battle, player, fighter, 0, 1);
    if (state.stoneHealth[alliance]! <= 0) {
      state.stones[0]! &= ~only(alliance);
      record(battle, { kind: 'life-stone-broken', alliance, ...pointOf(tile) });
    }
    return spend(state, player, Activity.Striking, fighter.strikeTime);
  }
  return PASSED;
}

export function healAtStones(battle: Battle): void {
  const { lifeStoneWithin, lifeStoneHealPercent } = battle.arena.data.combat;
  for (let alliance = 0; alliance < MOST_ALLIANCES; alliance++) {
    const stone = readyStoneOf(battle.state, alliance);
    if (stone === NONE) continue;
    for (const player of playersWithin(battle, stone, lifeStoneWithin)) {
      if (battle.allianceOf[player] !== alliance) continue;
      healBy(
        battle,
        player,
        Math.floor((battle.fighters[player]!.maxHealth * lifeStoneHealPercent) / 100),
      );
    }
  }
}

export function lifeStonesView({ arena, state, scenario }: Battle): LifeStoneView[] {
  return [...scenario.alliances.keys()]
    .filter((alliance) => hasStone(state, alliance))
    .map((alliance) => ({
      alliance,
      ...pointOf(state.stoneTile[alliance]!),
      healthPercent: Math.ceil(
        (100 * state.stoneHealth[alliance]!) / arena.data.model.lifeStoneHealth,
      ),
      ready: readyStoneOf(state, alliance) !== NONE,
    }));
}
