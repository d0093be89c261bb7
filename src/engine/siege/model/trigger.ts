import { position, MOST_MINUTES, number } from './fields';
import type { Point } from '../map/tiles';
import * as z from 'zod/mini';
import { wholeNumber } from '../../documents/fields';

/** When a script's line runs: at a time, or after an event. */
export const triggerSchema = z.union(
  [
    z.strictObject({ second: wholeNumber(0, MOST_MINUTES * 60), event: z.optional(z.undefined()) }),
    z.strictObject({ event: z.enum(['gate-fell', 'statue-fell']), id: number }),
    z.strictObject({ event: z.literal('crown-captured') }),
    /** At its marker on that tile, or with no tile at the first that a person or script gave it. */
    z.strictObject({ event: z.literal('arrived'), group: number, ...position }),
    z.strictObject({ event: z.literal('arrived'), group: number, x: z.optional(z.undefined()) }),
  ],
  'must be a whole "second" within 24 hours, or an "event": gate-fell or statue-fell with an "id", arrived with a "group", or crown-captured',
);
export type Trigger = z.output<typeof triggerSchema>;

export const KIND_THAT_FELL = { 'gate-fell': 'gate', 'statue-fell': 'statue' } as const;

interface TriggerParts {
  second?: number;
  /** The structure whose fall it waits for. */
  structure?: { kind: 'gate' | 'statue'; id: number };
  /** The group whose arrival it waits for, and where. */
  group?: number;
  point?: Point;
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
    case 'arrived':
      return {
        group: when.group,
        point: when.x === undefined ? undefined : { x: when.x, y: when.y },
      };
  }
}

/** Equal for equal triggers, whatever the order of their fields. */
export function triggerKey(when: Trigger): string {
  const { second, structure, group, point } = triggerPartsOf(when);
  return [when.event, second ?? structure?.id ?? group, point?.x, point?.y].join(' ');
}
