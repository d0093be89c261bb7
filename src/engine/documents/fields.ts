import * as z from 'zod/mini';

const NAME_BYTES = 120;

export function wholeNumber(min: number, max = 1_000_000_000): z.ZodMiniInt {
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

export const documentName = z
  .string()
  .check(
    z.refine(
      (name) => new TextEncoder().encode(name).length <= NAME_BYTES,
      `must be at most ${NAME_BYTES} bytes of UTF-8`,
    ),
  );

/** A table whose rows must differ in each of the named columns. */
export function table<Row extends z.ZodMiniType<object>>(
  row: Row,
  ...unique: (keyof z.output<Row> & string)[]
): z.ZodMiniArray<Row> {
  return z.array(row).check(
    z.superRefine((rows, context) => {
      for (const column of unique) {
        const seen = new Set<unknown>();
        rows.forEach((entry, index) => {
          const value = entry[column];
          if (seen.has(value)) {
            const message = `repeats ${JSON.stringify(value)}`;
            context.addIssue({ code: 'custom', path: [index, column], input: value, message });
          }
          seen.add(value);
        });
      }
    }),
  );
}
