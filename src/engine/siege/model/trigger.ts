import * as z from 'zod/mini';
import { wholeNumber } from '../../documents/fields';
import { MOST_MINUTES, number } from './fields';

/** When a script's line runs: at a time, or after an event. */
export const triggerSchema = z.union(
  [
    z.strictObject({ second: wholeNumber(0, MOST_MINUTES * 60), event: z.optional(z.undefined()) }),
    z.strictObject({ event: z.enum(['gate-fell', 'statue-fell']), id: number }),
    z.strictObject({ event: z.literal('crown-captured') }),
  ],
  'must be a whole "second" within 24 hours, or an "event": gate-fell or statue-fell with an "id", or crown-captured',
);
export type Trigger = z.output<typeof triggerSchema>;

export const KIND_THAT_FELL = { 'gate-fell': 'gate', 'statue-fell': 'statue' } as const;

interface TriggerParts {
  second?: number;
  /** The structure whose fall it waits for. */
  structure?: { kind: 'gate' | 'statue'; id: number };
}

/** What a trigger waits for. As with commands, nothing else tests a trigger's shape. */
export function triggerPartsOf(when: Trigger): TriggerParts {
  switch (when.event) {
    case undefined:
      return { second: when.second };
    case 'gate-fell':
    case 'statue-fell':
      return { structure: { kind: KIND_THAT_FELL[when.event], id: when.id } };
    case 'crown-captured':
      return {};
  }
}
