import * as z from 'zod/mini';
import { label, wholeNumber } from '../documents/fields';
import { InputError } from '../input-error';
import { MOST_ALLIANCES } from '../siege/scenario';
import { fileOfTable, loadTables, type ReadDataFile } from './tables';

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

export interface CycleRules {
  cycle: z.output<typeof cycle>;
  cycleStates: z.output<typeof cycleState>[];
}

export function minuteOfWeek({ day, hour, minute }: z.output<typeof cycleState>): number {
  return (DAYS.indexOf(day) * 24 + hour) * 60 + minute;
}

export async function loadCycleRules(read: ReadDataFile): Promise<CycleRules> {
  const rules = await loadTables(read, cycleTables);
  rules.cycleStates.forEach((state, row, states) => {
    const file = fileOfTable('cycleStates');
    if (state.id !== CYCLE_STATES[row])
      throw new InputError(file, `must be ${CYCLE_STATES[row]}`, `[${row}].id`);
    if (row > 0 && minuteOfWeek(state) <= minuteOfWeek(states[row - 1]!))
      throw new InputError(file, 'must begin after the state before it', `[${row}]`);
  });
  return rules;
}
