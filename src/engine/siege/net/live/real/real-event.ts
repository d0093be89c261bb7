import * as z from 'zod/mini';
import type { Command } from '../../../model/command';
import { count, number, position, second } from '../../../model/fields';
import { triggerSchema } from '../../../model/trigger';
import { SCRIPT_PARTS } from '../../../scenario';

const NOTES = [
  z.object({ event: z.enum(['began', 'ended']) }),
  z.object({ event: z.enum(['gate-fell', 'statue-fell']), id: number }),
  z.object({ event: z.literal('crown-captured'), isOurs: z.boolean() }),
  z.object({ event: z.literal('arrived'), group: number, ...position }),
] as const;

/** What a leader can tell a real room. A tap tells the same, but for arrivals: the game's dots have no group. */
export const noteSchema = z.discriminatedUnion('event', NOTES);
export type Note = z.output<typeof noteSchema>;

const phaseCalled = z.object({
  event: z.literal('phase-called'),
  name: z.string(),
  part: z.enum(SCRIPT_PARTS),
  when: triggerSchema,
});

/** A note or a call as the room shows it. `serial` names it to one who takes it back. */
export const shownNoteSchema = z.object({
  serial: count,
  second,
  byGame: z.boolean(),
  note: z.discriminatedUnion('event', [...NOTES, phaseCalled]),
});
export type ShownNote = z.output<typeof shownNoteSchema>;

export type RealEvent =
  | ShownNote['note']
  | { event: 'order'; command: Command }
  /** The game gave us another side than the scenario does, and no capture was seen. */
  | { event: 'side-told'; isOurs: boolean };

export interface LoggedEvent {
  serial: number;
  /** Milliseconds since 1970, so that setting the clock moves every event with it. */
  at: number;
  byGame: boolean;
  what: RealEvent;
}

/** All that a room for a real siege knows. Everything that it shows follows from this and the time. */
export interface RealSiege {
  /** The one alliance of the scenario that the room is for. */
  alliance: number;
  log: LoggedEvent[];
  nextSerial: number;
  /** The tap started the clock in a battle that was under way, and nobody has set it since. */
  isClockLate?: boolean;
  /** Whether we defend, as the tap last said. */
  gameSaysWeDefend?: boolean;
}

export function isNote(what: RealEvent): what is ShownNote['note'] {
  return what.event !== 'order' && what.event !== 'side-told';
}
