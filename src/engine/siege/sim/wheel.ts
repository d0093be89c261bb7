import { NEVER } from '../time';
import { NONE, type State } from './state';

// The timing wheel: a tick visits only the players and timers that are due on it.

export const WHEEL_TICKS = 256;
/** Each is a bit of a slot's word. */
const TIMER_COUNT = 32;

export const WHEEL_COLUMNS = {
  /** The first player due in each slot; `nextDue` chains the rest. */
  firstDue: [Int16Array, WHEEL_TICKS, NONE],
  nextDue: [Int16Array, 'players'],
  timersDue: [Int32Array, WHEEL_TICKS],
  timerTick: [Int32Array, TIMER_COUNT, NEVER],
} as const;

/** The mechanics' delayed events. Each catapult has its own, from `Shot` up. */
export const Timer = { StatueRegen: 0, Shot: 1 } as const;

/** At most WHEEL_TICKS - 1 ahead. */
export function schedule({ firstDue, nextDue }: State, player: number, tick: number): void {
  const slot = tick & (WHEEL_TICKS - 1);
  nextDue[player] = firstDue[slot]!;
  firstDue[slot] = player;
}

/** Empties the tick's slot, and gives the first player of its chain, or NONE. */
export function takeDue({ firstDue }: State, tick: number): number {
  const slot = tick & (WHEEL_TICKS - 1);
  const first = firstDue[slot]!;
  firstDue[slot] = NONE;
  return first;
}

/** Any way ahead, in place of the timer's last setting. NEVER stops it. */
export function setTimer({ timersDue, timerTick }: State, timer: number, tick: number): void {
  timersDue[timerTick[timer]! & (WHEEL_TICKS - 1)]! &= ~(1 << timer);
  timerTick[timer] = tick;
  if (tick !== NEVER) timersDue[tick & (WHEEL_TICKS - 1)]! |= 1 << timer;
}

/** Stops one timer that is due on the tick, and gives it, or NONE. */
export function takeTimer(state: State, tick: number): number {
  for (let bits = state.timersDue[tick & (WHEEL_TICKS - 1)]!; bits !== 0; bits &= bits - 1) {
    const timer = 31 - Math.clz32(bits & -bits);
    // The others in this slot are for a later turn of the wheel.
    if (state.timerTick[timer] !== tick) continue;
    setTimer(state, timer, NEVER);
    return timer;
  }
  return NONE;
}
