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
