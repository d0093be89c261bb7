import type { ServerSwitches } from '../../../data/fighter-schema';
import type { Battlefield } from '../../map/battlefield';
import { TICKS_PER_SECOND } from '../../time';
import type { Battle } from '../battle';
import { tickOf } from '../state';
import { setTimer, Timer } from '../wheel';

export const STATUE_COLUMNS = { healed: [Float64Array, 'structures'] } as const;

export function healStatues({ arena, state }: Battle): void {
  for (const { index, maxHealth, regenPercent } of arena.statues) {
    const health = state.structureHealth[index]!;
    if (health === 0) continue;
    const healed = Math.min(Math.floor((maxHealth * regenPercent) / 100), maxHealth - health);
    state.structureHealth[index] = health + healed;
    state.healed[index]! += healed;
  }
  const interval = arena.data.siege.regenSeconds * TICKS_PER_SECOND;
  setTimer(state, Timer.StatueRegen, tickOf(state) + interval);
}

/** A city has no switches to refuse: there, a shrine always locks the Cornerstone. */
export function doStatuesLock({ statuesLock }: ServerSwitches, { switches }: Battlefield): boolean {
  return statuesLock || switches.length === 0;
}

export function isLocked({ arena, switches, state }: Battle): boolean {
  return (
    doStatuesLock(switches, arena.field) &&
    arena.statues.some(({ index }) => state.structureHealth[index]! > 0)
  );
}
