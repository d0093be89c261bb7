import { clamp } from '../../../../numbers';
import { MOST_MINUTES } from '../../../model/fields';
import type { MessageOf } from '../messages';
import type { LoggedEvent, RealSiege } from './real-event';

export function entryOf({ log }: RealSiege, event: 'began' | 'ended'): LoggedEvent | undefined {
  return log.find(({ what }) => what.event === event);
}

/** Turns a time into a second of the battle. All that came before the start counts as second 0. */
export function battleTimeOf(siege: RealSiege): (at: number) => number {
  const began = entryOf(siege, 'began')?.at ?? Infinity;
  return (at) => clamp((at - began) / 1000, 0, MOST_MINUTES * 60);
}

/** It runs on past the scenario's length: only the game, or a leader, knows when a real battle ends. */
export function realClock(siege: RealSiege, now: number): MessageOf<'clock'> {
  const ended = entryOf(siege, 'ended');
  const phase = ended ? 'over' : entryOf(siege, 'began') ? 'running' : 'waiting';
  return { type: 'clock', phase, second: battleTimeOf(siege)(ended?.at ?? now), speed: 1 };
}
