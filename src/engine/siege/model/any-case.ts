import * as z from 'zod/mini';
import { isObject } from '../../same';

const KEYWORD_FIELDS = new Set([
  'action',
  'event',
  'kind',
  'class',
  'tier',
  'job',
  'crest',
  'server',
  'terrain',
  'attackStyle',
  'defenceStyle',
]);

/** People type scenarios by hand, so the words that we know are read in any letter case. */
export function anyCase<Schema extends z.ZodMiniType>(
  schema: Schema,
): z.ZodMiniPipe<z.ZodMiniTransform, Schema> {
  const tidy = ([key, value]: [string, unknown]): [string, unknown] => [
    key,
    KEYWORD_FIELDS.has(key) && typeof value === 'string' ? value.trim().toLowerCase() : value,
  ];
  return z.pipe(
    z.transform((row) => (isObject(row) ? Object.fromEntries(Object.entries(row).map(tidy)) : row)),
    schema,
  );
}
