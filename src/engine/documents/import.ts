import { groupBy } from '../lists';
import { formatNumber } from '../words';
import { inCurrentVersion, type Document, type DocumentKind } from './document';
import { parseJson, refuseOversize, validate } from './json';

export interface Imported<T> {
  document: T;
  /** A sentence for each thing that was dropped or changed; empty when the file came in whole. */
  changes: string[];
}

/** Reads a user's file, and says where the result differs from it. */
export function importDocument<T extends Document>(
  kind: DocumentKind<T>,
  source: string,
  text: string,
): Imported<T> {
  refuseOversize(source, new TextEncoder().encode(text).length, kind.megabytes);
  return importValue(kind, source, parseJson(source, text));
}

/** The same, for a document that came inside another file. */
export function importValue<T extends Document>(
  kind: DocumentKind<T>,
  source: string,
  value: unknown,
): Imported<T> {
  const current = inCurrentVersion(kind, source, value);
  const opened = validate(source, kind.schema, current);
  const given = kind.spellOut?.(current) ?? current;
  const document = kind.mend?.(opened) ?? opened;
  const changes = [...groupBy(differences(given, document, ''), (change) => change)].map(
    ([change, { length }]) => (length > 1 ? `${change} (${formatNumber(length)} times)` : change),
  );
  return { document, changes };
}

function* differences(given: unknown, kept: unknown, path: string): Generator<string> {
  if (given === kept) return;
  if (kept === undefined) {
    yield `Dropped the unknown field "${path.slice(0, 80)}"`;
  } else if (typeof given !== 'object' || given === null) {
    yield `Changed "${path}" from ${JSON.stringify(given)} to ${JSON.stringify(kept)}`;
  } else {
    const fields = Object(kept) as Record<string, unknown>;
    for (const [key, field] of Object.entries(given)) {
      const place = Array.isArray(given) ? `${path}[]` : path ? `${path}.${key}` : key;
      yield* differences(field, Object.hasOwn(fields, key) ? fields[key] : undefined, place);
    }
  }
}
