import * as z from 'zod/mini';
import { label, wholeNumber } from '../documents/fields';
import { MOST_ALLIANCES } from '../siege/model/fields';
import {
  loadTables,
  tableFault,
  type ReadDataFile,
  type TableFault,
  type TablesOf,
} from './tables';

/** In the order of their numbers on the wire. */
export const CYCLE_STATES = [
  'idle-1',
  'register-guild',
  'idle-2',
  'register-mark',
  'idle-3',
  'notify',
  'ready',
  'start',
  'end',
  'end-cycle',
] as const;

const DAYS = [
  'Sunday',
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
] as const;

/** When a state begins, in UTC. */
const cycleState = z.strictObject({
  id: z.enum(CYCLE_STATES),
  name: label,
  day: z.enum(DAYS),
  hour: wholeNumber(0, 23),
  minute: wholeNumber(0, 59),
});

const cycle = z.strictObject({
  leastLevel: wholeNumber(1),
  leastMembers: wholeNumber(1),
  pointsPerMark: wholeNumber(0, 1000),
  levelsPerPoint: wholeNumber(1),
  attackers: wholeNumber(1, MOST_ALLIANCES - 1),
});

export const cycleTables = {
  cycle,
  cycleStates: z.array(cycleState).check(z.length(CYCLE_STATES.length)),
};

export type CycleRules = TablesOf<typeof cycleTables>;

export function minuteOfWeek({ day, hour, minute }: z.output<typeof cycleState>): number {
  return (DAYS.indexOf(day) * 24 + hour) * 60 + minute;
}

export function loadCycleRules(read: ReadDataFile): Promise<CycleRules> {
  return loadTables(read, cycleTables, cycleFaults);
}

export function* cycleFaults({ cycleStates }: CycleRules): Generator<TableFault> {
  for (const [row, id] of CYCLE_STATES.entries()) {
    const [before, state] = [cycleStates[row - 1], cycleStates[row]];
    if (!state) return;
    if (state.id !== id) yield tableFault('cycleStates', [row, 'id'], `must be ${id}`);
    if (before && minuteOfWeek(state) <= minuteOfWeek(before)) {
      const field = (['day', 'hour'] as const).find((key) => state[key] !== before[key]);
      const time = `${before.day} ${before.hour}:${String(before.minute).padStart(2, '0')}`;
      const cause = `must begin after the state before it, which begins on ${time}`;
      yield tableFault('cycleStates', [row, field ?? 'minute'], cause);
    }
  }
}
