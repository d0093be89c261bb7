import type * as z from 'zod/mini';
import { InputError } from '../input-error';
import { parseJson, validate } from './json';

/** What plans and scenarios have in common. */
export interface Document {
  format: string;
  version: number;
  name: string;
}

export interface DocumentKind<T extends Document> {
  /** The word that messages use: "plan". */
  noun: string;
  format: T['format'];
  megabytes: number;
  schema: z.ZodMiniType<T>;
  /** The first entry lifts version 1 to 2, and so on; the current version follows from their count. */
  migrations: readonly ((older: object) => object)[];
  /** Mends slips in a file that someone typed. An import reports what it changes. */
  mend?: (typed: T) => T;
  /** Writes out the short forms that the schema takes, so that an import does not report them as dropped. */
  spellOut?: (valid: object) => object;
}

/** Opens in stages (envelope, version, migrate, validate), so the error is about the real cause. */
export function openDocument<T extends Document>(
  kind: DocumentKind<T>,
  source: string,
  value: unknown,
): T {
  return validate(source, kind.schema, inCurrentVersion(kind, source, value));
}

/** Migrated, but not yet validated. */
export function inCurrentVersion<T extends Document>(
  kind: DocumentKind<T>,
  source: string,
  value: unknown,
): object {
  const { format, version } = Object(value) as Partial<Record<keyof Document, unknown>>;
  if (format !== kind.format) {
    const found = typeof format === 'string' ? `is "${format.slice(0, 40)}"` : 'is missing';
    const cause = `is not a Bastide ${kind.noun}: "format" ${found}, and should be "${kind.format}"`;
    throw new InputError(source, cause);
  }
  const current = kind.migrations.length + 1;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new InputError(source, `must be a number such as ${current}, with no quotes`, 'version');
  }
  refuseNewer(kind, source, version);
  const migrated = kind.migrations
    .slice(version - 1)
    .reduce((older, migrate) => migrate(older), value as object);
  return { ...migrated, version: current };
}

export function refuseNewer<T extends Document>(
  kind: DocumentKind<T>,
  source: string,
  version: number,
): void {
  const current = kind.migrations.length + 1;
  if (version > current) {
    const cause = `was saved by a newer Bastide (version ${version}; this one reads up to ${current}). Update Bastide to open it`;
    throw new InputError(source, cause);
  }
}

export function readDocument<T extends Document>(
  kind: DocumentKind<T>,
  source: string,
  text: string,
): T {
  return openDocument(kind, source, parseJson(source, text));
}
