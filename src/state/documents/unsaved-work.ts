import { openDocument, type Document } from '../../engine/documents/document';
import { isSame } from '../../engine/same';
import { newSession } from './sessions';
import type { Session, DocumentConfig } from './config';
import { readRecord } from './storage';

// A page that is closing cannot wait for IndexedDB, but localStorage takes a write at once.
const PREFIX = 'bastide-unsaved/';

interface StashedDocument {
  id: string;
  /** The stored revision that it was changed from. */
  revision: number;
  document: unknown;
}

/** Keeps unsaved documents for the next visit. Gives false if the browser would not take them. */
export function stashUnsaved(sessions: readonly Session<Document>[]): boolean {
  try {
    for (const { id, revision, present: document } of sessions) {
      const text = JSON.stringify({ id, revision, document });
      localStorage.setItem(`${PREFIX}${document.format}/${id}`, text);
    }
    return true;
  } catch {
    return false;
  }
}

export function dropStashed(format: string, id: string): void {
  try {
    localStorage.removeItem(`${PREFIX}${format}/${id}`);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

/** What an earlier visit stashed and did not get to save. */
export async function stashedSessions<T extends Document>(
  config: DocumentConfig<T>,
): Promise<Session<T>[]> {
  const { kind, stamp } = config;
  const read = async (key: string): Promise<Session<T>[]> => {
    const stashed = JSON.parse(localStorage.getItem(key)!) as StashedDocument;
    const { id, revision } = stashed;
    const document = openDocument(kind, key, stashed.document);
    const record = await readRecord(id).catch(() => undefined);
    const stamped = (await stamp?.(document)) ?? document;
    if (!isSame(record?.document, stamped)) return [{ ...newSession(document, id), revision }];
    dropStashed(kind.format, id);
    return [];
  };
  const keys = Object.keys(localStorage).filter((key) =>
    key.startsWith(`${PREFIX}${kind.format}/`),
  );
  return (await Promise.all(keys.map((key) => read(key).catch(() => [])))).flat();
}
