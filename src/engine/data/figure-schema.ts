import * as z from 'zod/mini';
import { label, table } from '../documents/fields';

/** Where a figure comes from, the surest first. */
export const SOURCES = ['game', 'guides', 'guess'] as const;
export const source = z.enum(SOURCES);

export const figureNote = z.strictObject({
  /** The table's file without its ending, then the fields: "tactics.weights.mainBreach". */
  id: label,
  name: label,
  unit: z.nullable(label),
  source,
  does: z.string().check(z.minLength(1), z.maxLength(200)),
});

export const figureTables = { figures: table(figureNote, 'id') };

export type Source = z.output<typeof source>;
export type FigureNote = z.output<typeof figureNote>;
