import { distanceBetween } from '../../map/tiles';
import type { Battle } from '../battle';
import type { Fighter } from '../fighter';
import { type State, NONE, Activity, tickOf } from '../state';
import { PASSED, spend } from '../pace';
import { healBy } from './wounds';
import { TICKS_PER_SECOND } from '../../time';

export const BUFF_COLUMNS = {
  /** Whom a support elf last healed. */
  patient: [Int16Array, 'players'],
  greaterDamage: [Int32Array, 'players'],
  greaterDefence: [Int32Array, 'players'],
  elfBuffEndTick: [Int32Array, 'players'],
  /** Soul Barrier, in thousandths of each blow. */
  barrier: [Uint16Array, 'players'],
  barrierEndTick: [Int32Array, 'players'],
} as const;

export function dropLapsedBuffs(state: State, player: number, tick: number): void {
  if (state.barrierEndTick[player]! <= tick) state.barrier[player] = 0;
  if (state.elfBuffEndTick[player]! > tick) return;
  state.greaterDamage[player] = 0;
  state.greaterDefence[player] = 0;
}

/** Renews the caster's buffs on the party in range. Casting them takes no time here. */
export function buffParty(battle: Battle, caster: number, fighter: Fighter): void {
  const { state, partyFirst, partyEnd } = battle;
  const endTick = tickOf(state) + battle.arena.data.combat.buffSeconds * TICKS_PER_SECOND;
  for (let mate = partyFirst[caster]!; mate < partyEnd[caster]!; mate++) {
    if (!isInBuffRange(battle, caster, mate)) continue;
    if (fighter.barrierPerMille > 0) {
      state.barrier[mate] = fighter.barrierPerMille;
      state.barrierEndTick[mate] = endTick;
    } else {
      state.greaterDamage[mate] = fighter.greaterDamage;
      state.greaterDefence[mate] = fighter.greaterDefence;
      state.elfBuffEndTick[mate] = endTick;
    }
  }
}

/** A support elf's deed: heals the worst hurt of her party, in place of a blow. */
export function healParty(battle: Battle, elf: number, fighter: Fighter): number {
  const { state, partyFirst, partyEnd, fighters } = battle;
  let patient = NONE;
  let lowest = battle.arena.data.model.healBelowPercent;
  for (let mate = partyFirst[elf]!; mate < partyEnd[elf]!; mate++) {
    const { maxHealth } = fighters[mate]!;
    if (100 * state.health[mate]! >= lowest * maxHealth || !isInBuffRange(battle, elf, mate))
      continue;
    patient = mate;
    lowest = ((100 * state.health[mate]!) / maxHealth) | 0;
  }
  if (patient === NONE) return PASSED;
  healBy(battle, patient, fighter.heal);
  state.patient[elf] = patient;
  return spend(state, elf, Activity.Healing, fighter.strikeTime);
}

function isInBuffRange({ arena, state }: Battle, caster: number, mate: number): boolean {
  return (
    state.health[mate]! > 0 &&
    distanceBetween(state.tile[caster]!, state.tile[mate]!) <= arena.data.combat.buffRange
  );
}
