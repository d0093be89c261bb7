import { NONE } from './arena';
import { WHEEL_TICKS, type State } from './state';

/** The timing wheel: a tick visits only the players who are due on it. */
export function schedule({ wheel, nextDue }: State, player: number, tick: number): void {
  const slot = tick & (WHEEL_TICKS - 1);
  nextDue[player] = wheel[slot]!;
  wheel[slot] = player;
}

/** Empties the tick's slot, and gives the first player of its chain, or NONE. */
export function takeDue({ wheel }: State, tick: number): number {
  const slot = tick & (WHEEL_TICKS - 1);
  const first = wheel[slot]!;
  wheel[slot] = NONE;
  return first;
}
