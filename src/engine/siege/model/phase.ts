import * as z from 'zod/mini';
import { documentName } from '../../documents/fields';
import { drawingSchema } from '../../drawing/drawing';
import { triggerKey, triggerSchema } from './trigger';
import { anyCase } from './any-case';

export const MOST_PHASES = 30;
export const LONGEST_PHASE_TEXT = 500;

/** What is said about the script's lines that have this trigger. No rule reads it. */
const phaseNote = z.object({
  name: z.optional(documentName),
  when: anyCase(triggerSchema),
  text: z.optional(
    z
      .string()
      .check(z.maxLength(LONGEST_PHASE_TEXT, `can hold at most ${LONGEST_PHASE_TEXT} characters`)),
  ),
  drawing: z.optional(drawingSchema),
});

/** In the order in which they are told. */
export const phaseNotesSchema = z._default(
  z.array(phaseNote).check(
    z.maxLength(MOST_PHASES, `can hold at most ${MOST_PHASES} phases`),
    z.refine(
      (notes) => new Set(notes.map(({ when }) => triggerKey(when))).size === notes.length,
      'has two phases with the same trigger',
    ),
  ),
  [],
);

export type PhaseNote = z.output<typeof phaseNote>;
