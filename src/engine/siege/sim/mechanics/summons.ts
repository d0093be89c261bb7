import type { Battle } from '../battle';
import { type Route, STRAIGHT_COST, costAt } from '../routes';
import { Activity, NONE, tickOf } from '../state';
import { PASSED } from '../pace';
import { Errand } from './errands';
import { TICKS_PER_SECOND } from '../../time';
import { moveTo, roomAround } from '../placing';

export const SUMMONS_COLUMNS = {
  /** When a lord's summons is done, or later when he may next begin one. */
  summonsTick: [Int32Array, 'players'],
} as const;

/** A lord begins, keeps up or completes a summons. He begins one when half of his party is far behind. */
export function summonParty(battle: Battle, lord: number, route: Route): number {
  const { state, partyFirst, partyEnd } = battle;
  const { combat, model } = battle.arena.data;
  const tick = tickOf(state);
  if (state.activity[lord] !== Activity.Summoning) {
    if (tick < state.summonsTick[lord]!) return PASSED;
    const behind = countBehind(battle, lord, route);
    if (behind === 0 || 2 * behind < partyEnd[lord]! - partyFirst[lord]! - 1) return PASSED;
    state.summonsTick[lord] = tick + combat.summonsSeconds * TICKS_PER_SECOND;
    state.activity[lord] = Activity.Summoning;
  }
  // He looks in each second, so that a lord who is killed meanwhile respawns on time.
  if (tick < state.summonsTick[lord]!)
    return Math.min(state.summonsTick[lord]! - tick, TICKS_PER_SECOND);

  for (let mate = partyFirst[lord]!; mate < partyEnd[lord]!; mate++) {
    if (mate === lord || !answers(battle, mate)) continue;
    const landing = roomAround(battle, mate, state.tile[lord]!, combat.summonsWithin);
    if (landing !== NONE) moveTo(battle, mate, landing);
  }
  state.summonsTick[lord] = tick + model.summonsPauseSeconds * TICKS_PER_SECOND;
  state.activity[lord] = Activity.Resting;
  return PASSED;
}

function countBehind(battle: Battle, lord: number, route: Route): number {
  const { state, partyFirst, partyEnd } = battle;
  const far =
    costAt(route, state.tile[lord]!) + battle.arena.data.tactics.summonsDistance * STRAIGHT_COST;
  let behind = 0;
  for (let mate = partyFirst[lord]!; mate < partyEnd[lord]!; mate++) {
    if (costAt(route, state.tile[mate]!) >= far && answers(battle, mate)) behind++;
  }
  return behind;
}

/** Those who hold a spot or work a catapult stay where they are. */
function answers({ state }: Battle, mate: number): boolean {
  return (
    state.health[mate]! > 0 && state.errand[mate]! < Errand.Catapult && !state.holder.includes(mate)
  );
}
