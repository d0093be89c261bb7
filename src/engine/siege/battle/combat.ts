import { FURTHEST_SIGHT } from '../../data/siege-schema';
import { canHurt, isSiegeFight } from '../kills';
import { centreOf, DIRECTION_STEP, pointOf, xOf, yOf, type Tile } from '../map/tiles';
import { NONE, type Fixture } from './arena';
import { record, type Battle } from './battle';
import { headsOn, seatedOn } from './crowd';
import { damageFixture } from './fixtures';
import { lift } from './placing';
import { randomAround, randomBelow } from './random';
import { nextWave } from './respawn';
import { nearestEnemy } from './scan';
import { sees } from './sight';
import type { Squad } from './squad';
import { BYSTANDERS, Counter, defenderOf, HEAT_CELL, HEAT_SIZE } from './state';

const HOTTEST_CELL = 0xffff;
/** The eight neighbours, and the tile itself. */
const AROUND = Int32Array.of(...DIRECTION_STEP, 0);

export function strikePlayer(battle: Battle, player: number, squad: Squad, victim: number): void {
  const { state } = battle;
  const { model } = battle.arena.data;
  const tile = state.tile[victim]!;
  hit(battle, player, squad, victim, 100);
  if (squad.group.pets) {
    // A pet snaps at whoever stands around its owner's foe.
    const bitten = tile + AROUND[randomBelow(state, AROUND.length)]!;
    hitAllOn(battle, player, squad, bitten, model.petDamagePercent);
  }
  if (squad.group.areaSkill && randomBelow(state, 100) < model.areaSkillChancePercent) {
    for (let i = 0; i < AROUND.length; i++) {
      hitAllOn(battle, player, squad, tile + AROUND[i]!, model.areaSkillDamagePercent);
    }
  }
}

export function strikeFixture(battle: Battle, squad: Squad, fixture: Fixture): void {
  damageFixture(
    battle,
    fixture,
    rolled(battle, squad.fixtureDamage[fixture.index]!, 100),
    squad.alliance,
  );
}

export function fireTowers(battle: Battle): void {
  const { arena, state } = battle;
  const { towerReach, towerDamage } = arena.data.model;
  const defender = defenderOf(state);
  for (const { index, face } of arena.towers) {
    if (state.fixtureHealth[index] === 0) continue;
    const victim = nearestEnemy(battle, centreOf(face), defender, towerReach, true);
    if (victim !== NONE && wound(battle, victim, rolled(battle, towerDamage, 100))) {
      state.towerKills[defender]!++;
    }
  }
}

function hitAllOn(battle: Battle, player: number, squad: Squad, tile: Tile, percent: number): void {
  const { crowd, sight, state } = battle;
  if (headsOn(crowd, tile) === 0 || !sees(sight, state.tile[player]!, tile, FURTHEST_SIGHT)) return;
  for (let seat = 0; seat < crowd.capacity; seat++) {
    const victim = seatedOn(crowd, tile, seat);
    if (victim !== NONE && victim !== player) hit(battle, player, squad, victim, percent);
  }
}

/** Every blow, bite and splash comes through here, so the rules on friendly fire and outlaws hold for all. */
function hit(battle: Battle, player: number, squad: Squad, victim: number, percent: number): void {
  const { state } = battle;
  const side = state.side[squad.alliance]!;
  const victimSide = state.side[battle.allianceOf[victim]!]!;
  if (!canHurt(side, victimSide, true)) return;

  const { victimRow } = battle.squads[battle.squadOf[victim]!]!;
  const terrain = battle.arena.field.terrain[state.tile[victim]!]!;
  if (!wound(battle, victim, rolled(battle, squad.damage[victimRow + terrain]!, percent))) {
    // Whoever is struck strikes back. For a bystander this is self-defence.
    if (state.target[victim] === NONE) state.target[victim] = player;
    return;
  }
  state.kills[squad.index]!++;
  if (!isSiegeFight(side, victimSide, true)) makeOutlaw(battle, player, squad);
}

function rolled({ state, arena }: Battle, damage: number, percent: number): number {
  const luck = 100 + randomAround(state, arena.data.model.damageSpreadPercent);
  return Math.floor((damage * percent * luck) / 10_000);
}

/** Says whether the wound killed. */
function wound(battle: Battle, victim: number, damage: number): boolean {
  const { state } = battle;
  const health = Math.max(state.health[victim]! - damage, 0);
  state.health[victim] = health;
  if (health > 0) return false;

  const tile = state.tile[victim]!;
  lift(battle, victim);
  state.respawnTick[victim] = nextWave(battle, battle.allianceOf[victim]!);
  state.losses[battle.squadOf[victim]!]!++;
  const cell = Math.floor(yOf(tile) / HEAT_CELL) * HEAT_SIZE + Math.floor(xOf(tile) / HEAT_CELL);
  if (state.deathsByCell[cell]! < HOTTEST_CELL) state.deathsByCell[cell]!++;
  if (state.counters[Counter.Deaths]!++ === 0)
    record(battle, { kind: 'first-blood', ...pointOf(tile) });
  return true;
}

function makeOutlaw(battle: Battle, player: number, { index, alliance }: Squad): void {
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
