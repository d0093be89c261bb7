import * as z from 'zod/mini';
import { LARGEST_NUMBER } from '../numbers';
import { countOf } from '../words';

const NAME_BYTES = 120;

export function wholeNumber(min: number, max = LARGEST_NUMBER): z.ZodMiniInt {
  return z.int().check(z.gte(min), z.lte(max));
}

export const identifier = z
  .string()
  .check(z.regex(/^[a-z][a-z0-9-]*$/, 'must be lower-case letters, digits and hyphens'));

/** No id has capitals or spaces round it, so " Well" can only mean "well". Other text stays. */
export function asIdentifier(typed: string): string {
  return identifier.safeParse(typed.trim().toLowerCase()).data ?? typed;
}

export const label = z.string().check(z.minLength(1), z.maxLength(80));

export const colour = z.string().check(z.regex(/^#[0-9a-f]{6}$/i, 'must be a colour like #e2b15a'));

/** How many letters must go from the end. The limit is in bytes, so it is fewer in some alphabets. */
function lettersOver(name: string): number {
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(NAME_BYTES));
  return Array.from(name.slice(read)).length;
}

export const documentName = z.string().check(
  z.refine((name) => lettersOver(name) === 0, {
    error: ({ input }) => `is too long by ${countOf(lettersOver(input as string), 'character')}`,
  }),
);

/** A table whose rows must differ in each of the named columns. */
export function table<Row extends z.ZodMiniType<object>>(
  row: Row,
  ...unique: (keyof z.output<Row> & string)[]
): z.ZodMiniArray<Row> {
  return z.array(row).check(
    z.superRefine(
      (rows, context) => {
        for (const column of unique) {
          const seen = new Set<unknown>();
          rows.forEach((entry, index) => {
            const value = (entry as typeof entry | null)?.[column];
            if (value !== undefined && seen.has(value)) {
              const message = `repeats ${JSON.stringify(value)}`;
              context.addIssue({ code: 'custom', path: [index, column], input: value, message });
            }
            seen.add(value);
          });
        }
      },
      // Also when a cell has the wrong type, so that every fault is named at once.
      { when: ({ value }) => Array.isArray(value) },
    ),
  );
}
