import { openDocument, type Document } from '../../engine/documents/document';
import { InputError } from '../../engine/input-error';
import { begin } from './history';
import {
  EXAMPLE_PREFIX,
  exampleId,
  SHARED_PREFIX,
  type Session,
  type DocumentConfig,
} from './config';
import { newId, readRecord, readRecords, type StoredRecord } from './storage';

export function newSession<T>(document: T, id = newId()): Session<T> {
  return { ...begin(document), id, identity: Symbol(), origin: 'library', revision: 0 };
}

export function storedSession<T extends Document>(
  { kind }: DocumentConfig<T>,
  { id, revision, document }: StoredRecord,
): Session<T> {
  const saved = openDocument(kind, `The saved ${kind.noun}`, document);
  return { ...newSession(saved, id), revision, saved };
}

/** The session for an id. `known` is kept, with its undo history, unless storage has a newer revision. */
export async function findSession<T extends Document>(
  config: DocumentConfig<T>,
  id: string,
  known?: Session<T>,
): Promise<Session<T>> {
  if (id.startsWith(SHARED_PREFIX)) {
    const document = await config.fromLink(id.slice(SHARED_PREFIX.length));
    return { ...newSession(document, id), origin: 'shared' };
  }
  if (id.startsWith(EXAMPLE_PREFIX)) {
    const example = (await config.examples()).find((candidate) => exampleId(candidate) === id);
    if (example) return { ...newSession(example, id), origin: 'example' };
  }
  const record = await readRecord(id).catch(() => undefined);
  // Storage has lost it, so it is to be saved again.
  if (known && !record) return { ...known, saved: undefined };
  if (known && record && record.revision <= known.revision) return known;
  if (record) return storedSession(config, record);
  const cause = `That ${config.kind.noun} is not in this browser. To send one to someone else, use Share`;
  throw new InputError('', cause);
}

/** Where a visit starts: the last one saved that still opens, else an example, else a blank. */
export async function firstSession<T extends Document>(
  config: DocumentConfig<T>,
): Promise<Session<T>> {
  const records = await readRecords(config.kind.format).catch(() => []);
  for (const record of records.toSorted((a, b) => b.savedAt - a.savedAt)) {
    try {
      return storedSession(config, record);
    } catch {
      // The library lists it as damaged, with the cause.
    }
  }
  const [example] = await config.examples();
  return example
    ? { ...newSession(example, exampleId(example)), origin: 'example' }
    : newSession(await config.blank());
}
