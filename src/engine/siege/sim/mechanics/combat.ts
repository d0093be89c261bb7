import { isAttacking, canHurt, isSiegeFight } from '../../sides';
import { Order } from '../../model/command';
import { type Battle, record } from '../battle';
import type { Fighter } from '../fighter';
import type { ArenaStructure } from '../arena';
import { type Tile, DIRECTION_STEP, MAP_SIZE, pointOf } from '../../map/tiles';
import { GROUP_COUNT, NONE, BYSTANDERS, Activity } from '../state';
import { randomBelow, randomWord } from '../random';
import { hasOthersOn, seatedOn } from '../crowd';
import { sees } from '../sight';
import { FURTHEST_SIGHT } from '../../../data/fighter-schema';
import { lands, blowDamage, pastBarrier } from '../blow';
import { damageStructure } from './structures';
import { wound } from './wounds';
import { blessFactor } from './potions';

export const COMBAT_COLUMNS = {
  outlaw: [Uint8Array, 'players'],
  kills: [Int32Array, GROUP_COUNT],
  playerKills: [Int32Array, 'players'],
  outlaws: [Int32Array, GROUP_COUNT],
} as const;

/** The eight neighbours, and the tile itself. */
const AROUND = Int32Array.of(...DIRECTION_STEP, 0);

export function strikePlayer(
  battle: Battle,
  player: number,
  fighter: Fighter,
  victim: number,
): void {
  const { state } = battle;
  const tile = state.tile[victim]!;
  const force = blessFactor(battle, player);
  if (fighter.isAreaSkill || state.activity[victim] !== Activity.Teleporting) {
    let hits = fighter.hits;
    do hit(battle, player, fighter, victim, force);
    while (--hits > 0 && state.health[victim]! > 0);
  }
  if (fighter.splash > 0) hitAround(battle, player, tile, fighter.splash, victim, force);
  if (fighter.pets || fighter.sweeps) addGroupSkills(battle, player, fighter, tile, force);
}

function addGroupSkills(
  battle: Battle,
  player: number,
  { pets, sweeps }: Fighter,
  tile: Tile,
  force: number,
): void {
  const { state } = battle;
  const { model } = battle.arena.data;
  if (pets) {
    // A pet snaps at whoever stands around its owner's foe.
    const bitten = tile + AROUND[randomBelow(state, AROUND.length)]!;
    hitAround(battle, player, bitten, 0, NONE, (force * model.petDamagePercent) / 100);
  }
  if (sweeps && randomBelow(state, 100) < model.areaSkillChancePercent)
    hitAround(battle, player, tile, 1, NONE, (force * model.areaSkillDamagePercent) / 100);
}

/** What one use of the main skill does to something that cannot dodge. */
export function damageToObject(
  battle: Battle,
  player: number,
  fighter: Fighter,
  defence: number,
  factor: number,
): number {
  const { state } = battle;
  const force = factor * fighter.structureFactor * blessFactor(battle, player);
  let damage = 0;
  for (let hits = 0; hits < fighter.hits; hits++) {
    damage += blowDamage(
      battle.arena.data.combat,
      fighter,
      state.greaterDamage[player]!,
      defence,
      0,
      1,
      force,
      randomWord(state),
    );
  }
  return damage;
}

export function strikeStructure(
  battle: Battle,
  player: number,
  fighter: Fighter,
  structure: ArenaStructure,
): void {
  const isFortification = structure.kind !== 'statue' && structure.kind !== 'building';
  const calibration = isFortification ? battle.scenario.ramPercent / 100 : 1;
  const damage = damageToObject(battle, player, fighter, structure.defence, calibration);
  damageStructure(battle, structure, damage, battle.allianceOf[player]!);
}

function hitAround(
  battle: Battle,
  player: number,
  centre: Tile,
  range: number,
  spared: number,
  force: number,
): void {
  const { crowd, sight, state, allianceOf } = battle;
  const alliance = allianceOf[player]!;
  const from = state.tile[player]!;
  for (let row = centre - range * MAP_SIZE; row <= centre + range * MAP_SIZE; row += MAP_SIZE) {
    for (let tile = row - range; tile <= row + range; tile++) {
      if (!hasOthersOn(crowd, tile & 0xffff, alliance) || !sees(sight, from, tile, FURTHEST_SIGHT))
        continue;
      for (let seat = 0; seat < crowd.capacity; seat++) {
        const victim = seatedOn(crowd, tile, seat);
        if (victim !== NONE && victim !== spared && victim !== player)
          hit(battle, player, battle.fighters[player]!, victim, force);
      }
    }
  }
}

/** Every blow, bite, splash and shot comes through here, so the rules on friendly fire and outlaws hold for all. */
export function hit(
  battle: Battle,
  player: number,
  striker: Fighter,
  victim: number,
  force: number,
): void {
  const { state, arena, allianceOf } = battle;
  const side = state.side[allianceOf[player]!]!;
  const victimSide = state.side[allianceOf[victim]!]!;
  if (!canHurt(side, victimSide, true)) return;
  // Whoever is struck at strikes back. For a bystander this is self-defence.
  if (state.target[victim] === NONE && strikesBack(battle, victim, side, victimSide))
    state.target[victim] = player;

  const { combat } = arena.data;
  const struck = battle.fighters[victim]!;
  const luck = randomWord(state);
  if (!lands(combat, striker, struck, luck)) return;
  const damage = blowDamage(
    combat,
    striker,
    state.greaterDamage[player]!,
    struck.defence + state.greaterDefence[victim]!,
    struck.armourDecrease,
    struck.intake,
    force * striker.factors[struck.victimRow + arena.field.terrain[state.tile[victim]!]!]!,
    luck,
  );
  if (!wound(battle, victim, struck, pastBarrier(damage, state.barrier[victim]!))) return;
  state.kills[battle.groupOf[player]!]!++;
  state.playerKills[player]!++;
  if (!isSiegeFight(side, victimSide, true)) makeOutlaw(battle, player);
}

/** Rivals share a respawn area, where one blow answered would start a brawl without end. */
function strikesBack(
  { state, groupOf }: Battle,
  victim: number,
  side: number,
  victimSide: number,
): boolean {
  return (
    !isAttacking(side) || !isAttacking(victimSide) || state.order[groupOf[victim]!] === Order.Wait
  );
}

function makeOutlaw(battle: Battle, player: number): void {
  const { state } = battle;
  if (state.outlaw[player]) return;
  state.outlaw[player] = 1;
  state.outlaws[battle.groupOf[player]!]!++;
  const alliance = battle.allianceOf[player]!;
  record(battle, {
    kind: 'outlaw',
    alliance: alliance === BYSTANDERS ? undefined : alliance,
    ...pointOf(state.tile[player]!),
  });
}
