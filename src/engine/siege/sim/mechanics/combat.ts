import { FURTHEST_SIGHT } from '../../../data/siege-schema';
import { canHurt, isSiegeFight } from '../../sides';
import { DIRECTION_STEP, pointOf, xOf, yOf, type Tile } from '../../map/tiles';
import { BYSTANDERS, GROUP_COUNT, NONE } from '../state';
import type { ArenaStructure } from '../arena';
import { record, type Battle } from '../battle';
import { headsOn, seatedOn } from '../crowd';
import { damageStructure } from './structures';
import { lift } from '../placing';
import { randomAround, randomBelow } from '../random';
import { nextWave } from './respawn';
import { sees } from '../sight';
import type { BattleGroup } from '../group';
import { HEAT_CELL, HEAT_SIZE } from '../../model/report';

export const COMBAT_COLUMNS = {
  outlaw: [Uint8Array, 'players'],
  kills: [Int32Array, GROUP_COUNT],
  losses: [Int32Array, GROUP_COUNT],
  outlaws: [Int32Array, GROUP_COUNT],
  deaths: [Int32Array, 1],
  deathsByCell: [Uint16Array, HEAT_SIZE * HEAT_SIZE],
} as const;

const HOTTEST_CELL = 0xffff;
/** The eight neighbours, and the tile itself. */
const AROUND = Int32Array.of(...DIRECTION_STEP, 0);

export function strikePlayer(
  battle: Battle,
  player: number,
  group: BattleGroup,
  victim: number,
): void {
  const { state } = battle;
  const { model } = battle.arena.data;
  const { pets, areaSkill } = battle.fighters[player]!;
  const tile = state.tile[victim]!;
  hit(battle, player, group, victim, 100);
  if (pets) {
    // A pet snaps at whoever stands around its owner's foe.
    const bitten = tile + AROUND[randomBelow(state, AROUND.length)]!;
    hitAllOn(battle, player, group, bitten, model.petDamagePercent);
  }
  if (areaSkill && randomBelow(state, 100) < model.areaSkillChancePercent) {
    for (let i = 0; i < AROUND.length; i++) {
      hitAllOn(battle, player, group, tile + AROUND[i]!, model.areaSkillDamagePercent);
    }
  }
}

export function strikeStructure(battle: Battle, player: number, structure: ArenaStructure): void {
  const damage = rolled(battle, battle.fighters[player]!.structureDamage[structure.index]!, 100);
  damageStructure(battle, structure, damage, battle.allianceOf[player]!);
}

function hitAllOn(
  battle: Battle,
  player: number,
  group: BattleGroup,
  tile: Tile,
  percent: number,
): void {
  const { crowd, sight, state } = battle;
  if (headsOn(crowd, tile) === 0 || !sees(sight, state.tile[player]!, tile, FURTHEST_SIGHT)) return;
  for (let seat = 0; seat < crowd.capacity; seat++) {
    const victim = seatedOn(crowd, tile, seat);
    if (victim !== NONE && victim !== player) hit(battle, player, group, victim, percent);
  }
}

/** Every blow, bite and splash comes through here, so the rules on friendly fire and outlaws hold for all. */
function hit(
  battle: Battle,
  player: number,
  group: BattleGroup,
  victim: number,
  percent: number,
): void {
  const { state } = battle;
  const side = state.side[group.alliance]!;
  const victimSide = state.side[battle.allianceOf[victim]!]!;
  if (!canHurt(side, victimSide, true)) return;

  const { victimRow } = battle.fighters[victim]!;
  const terrain = battle.arena.field.terrain[state.tile[victim]!]!;
  if (
    !wound(
      battle,
      victim,
      rolled(battle, battle.fighters[player]!.damage[victimRow + terrain]!, percent),
    )
  ) {
    // Whoever is struck strikes back. For a bystander this is self-defence.
    if (state.target[victim] === NONE) state.target[victim] = player;
    return;
  }
  state.kills[group.index]!++;
  if (!isSiegeFight(side, victimSide, true)) makeOutlaw(battle, player, group);
}

export function rolled({ state, arena }: Battle, damage: number, percent: number): number {
  const luck = 100 + randomAround(state, arena.data.model.damageSpreadPercent);
  return Math.floor((damage * percent * luck) / 10_000);
}

/** Says whether the wound killed. */
export function wound(battle: Battle, victim: number, damage: number): boolean {
  const { state } = battle;
  const health = Math.max(state.health[victim]! - damage, 0);
  state.health[victim] = health;
  if (health > 0) return false;

  const tile = state.tile[victim]!;
  lift(battle, victim);
  state.respawnTick[victim] = nextWave(battle, battle.allianceOf[victim]!);
  state.losses[battle.groupOf[victim]!]!++;
  const cell = Math.floor(yOf(tile) / HEAT_CELL) * HEAT_SIZE + Math.floor(xOf(tile) / HEAT_CELL);
  if (state.deathsByCell[cell]! < HOTTEST_CELL) state.deathsByCell[cell]!++;
  if (state.deaths[0]!++ === 0) record(battle, { kind: 'first-blood', ...pointOf(tile) });
  return true;
}

function makeOutlaw(battle: Battle, player: number, { index, alliance }: BattleGroup): void {
  const { state } = battle;
  if (state.outlaw[player]) return;
  state.outlaw[player] = 1;
  state.outlaws[index]!++;
  const where = pointOf(state.tile[player]!);
  record(battle, {
    kind: 'outlaw',
    alliance: alliance === BYSTANDERS ? undefined : alliance,
    ...where,
  });
}
