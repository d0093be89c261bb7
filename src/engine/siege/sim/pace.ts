import type { Battle } from './battle';
import type { BattleGroup } from './group';
import { mayBeNear } from './crowd';
import type { State } from './state';
import { TICK_PARTS } from './fighter';
import { randomBelow } from './random';

/** What a deed returns in place of its ticks when the player does not do it. */
export const PASSED = 0;

/** Those with nothing to do, or no room to do it, sleep for this long and up to as long again. */
const NAP_TICKS = 8;

/** The whole ticks that a deed takes. The rest is carried to the next, so paces are right on average. */
export function spend(
  { carry, activity }: State,
  player: number,
  doing: number,
  time: number,
): number {
  const parts = carry[player]! + time;
  carry[player] = parts & (TICK_PARTS - 1);
  activity[player] = doing;
  return (parts / TICK_PARTS) | 0;
}

export function nap(state: State, player: number, doing: number): number {
  state.activity[player] = doing;
  return NAP_TICKS + randomBelow(state, NAP_TICKS);
}

/** A nap, twice as long for one who was doing the same before and has no foe near. */
export function doze(
  { state, crowd }: Battle,
  player: number,
  group: BattleGroup,
  doing: number,
): number {
  const isQuiet =
    state.activity[player] === doing &&
    !mayBeNear(crowd, state.tile[player]!, group.foesOnTheMarch);
  return nap(state, player, doing) * (isQuiet ? 2 : 1);
}
