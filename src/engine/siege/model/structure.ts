import * as z from 'zod/mini';
import { count, position, rectSchema } from './fields';

export const structureSchema = z.object({
  kind: z.enum(['gate', 'statue', 'tower', 'wall', 'building']),
  /** Counts from 1 within its kind. */
  id: count,
  /** "Gate 5", "Guard Tower 2". */
  name: z.string(),
  ...position,
  /** Which wall a castle gate is in: "outer". */
  wall: z.optional(z.string()),
  area: rectSchema,
  /** Whether it bars its tiles while it stands. A castle statue does not. */
  solid: z.boolean(),
  /** Gates and statues have none here: theirs follows from their upgrades. */
  health: z.optional(count),
  /** What to draw, in a besieged city. */
  building: z.optional(
    z.object({ type: z.string(), x: z.int(), z: z.int(), rank: z.optional(count) }),
  ),
});

export type Structure = z.output<typeof structureSchema>;
export type StructureKind = Structure['kind'];
