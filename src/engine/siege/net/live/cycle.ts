import { CYCLE_STATES, minuteOfWeek, type CycleRules } from '../../../data/cycle-rules';
import { selectAttackers, type Registration } from './registration';

export type CycleState = (typeof CYCLE_STATES)[number];

/** Times are milliseconds since 1970, on the room's own calendar. */
export interface Cycle {
  state: CycleState;
  since: number;
  until: number;
  /** How far the host's skips have put the room's calendar ahead of the real one. */
  skippedMs: number;
  /** In the order in which they were made. */
  registrations: Registration[];
  /** The attackers, best first. */
  selected: number[];
}

const WEEK_MS = 7 * 24 * 3_600_000;
/** 1970 began on a Thursday. */
const FIRST_SUNDAY_MS = 3 * 24 * 3_600_000;

/** When the state next begins, after `time`. */
export function nextBeginning(
  { cycleStates }: CycleRules,
  state: CycleState,
  time: number,
): number {
  const first = FIRST_SUNDAY_MS + minuteOfWeek(cycleStates[CYCLE_STATES.indexOf(state)]!) * 60_000;
  return first + (Math.floor((time - first) / WEEK_MS) + 1) * WEEK_MS;
}

export function beginCycle(rules: CycleRules, now: number): Cycle {
  return { ...scheduleAt(rules, now), skippedMs: 0, registrations: [], selected: [] };
}

/** The cycle once its present state has run out. */
export function nextState(rules: CycleRules, cycle: Cycle): Cycle {
  const next = { ...cycle, ...scheduleAt(rules, cycle.until) };
  if (cycle.state === 'end') return cleared(next);
  if (next.state !== 'notify') return next;
  return { ...next, selected: selectAttackers(rules, cycle.registrations) };
}

/**
 * The cycle as a server finds it on starting. If it was not running at the cycle's end, stored selected
 * guilds are the only trace of that: without them the old registrations stay.
 */
export function resumeCycle(rules: CycleRules, stored: Cycle, now: number): Cycle {
  if (now < stored.until) return stored;
  const cycle = { ...stored, ...scheduleAt(rules, now) };
  const hasSelected = stored.selected.length > 0;
  if (isBefore(cycle.state, 'notify')) return hasSelected ? cleared(cycle) : cycle;
  if (hasSelected || cycle.state === 'end') return cycle;
  return { ...cycle, selected: selectAttackers(rules, cycle.registrations) };
}

function isBefore(state: CycleState, other: CycleState): boolean {
  return CYCLE_STATES.indexOf(state) < CYCLE_STATES.indexOf(other);
}

function cleared(cycle: Cycle): Cycle {
  return { ...cycle, registrations: [], selected: [] };
}

function scheduleAt(rules: CycleRules, time: number): Pick<Cycle, 'state' | 'since' | 'until'> {
  const beginnings = CYCLE_STATES.map((state) => nextBeginning(rules, state, time));
  const latest = Math.max(...beginnings);
  const state = CYCLE_STATES[beginnings.indexOf(latest)]!;
  const since = latest - WEEK_MS;
  // The cycle's end takes no time: it goes straight on to the next registration.
  return state === 'end-cycle'
    ? { state: 'register-guild', since, until: nextBeginning(rules, 'idle-2', time) }
    : { state, since, until: Math.min(...beginnings) };
}
