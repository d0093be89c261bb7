import { useQuery } from '@tanstack/react-query';
import type { Document } from '../../engine/documents/document';
import { messageOf } from '../toasts';
import { storedSession } from './sessions';
import { exampleId } from './config';
import { describeStorageFailure, readRecords } from './storage';
import type { DocumentStore } from './store';

export interface LibraryEntry<T> {
  id: string;
  document: T;
  savedAt?: number;
}

export interface Library<T> {
  /** The newest first. */
  own: LibraryEntry<T>[];
  examples: LibraryEntry<T>[];
  /** Records that do not open. They are kept, so that they can be exported and mended. */
  damaged: { id: string; cause: string; content: string }[];
  failure?: string;
}

export async function readLibrary<T extends Document>(
  store: DocumentStore<T>,
): Promise<Library<T>> {
  const { config } = store;
  const examples = (await config.examples()).map((document) => ({
    id: exampleId(document),
    document,
  }));
  const own = store.unsaved().map(({ id, present }) => ({ id, document: present }));
  const library: Library<T> = { own, examples, damaged: [] };
  const records = await readRecords(config.kind.format).catch((error: unknown) => {
    library.failure = describeStorageFailure(error);
    return [];
  });
  const unsaved = new Set(own.map(({ id }) => id));
  for (const record of records.toSorted((a, b) => b.savedAt - a.savedAt)) {
    const { id, savedAt } = record;
    if (unsaved.has(id)) continue;
    try {
      library.own.push({ id, savedAt, document: storedSession(config, record).present });
    } catch (error) {
      const { document } = record;
      const content = typeof document === 'string' ? document : JSON.stringify(document);
      library.damaged.push({ id, cause: messageOf(error), content });
    }
  }
  return library;
}

export function useLibrary<T extends Document>(store: DocumentStore<T>): Library<T> | undefined {
  return useQuery({
    queryKey: ['library', store.config.kind.format],
    queryFn: () => readLibrary(store),
    // Another tab may have saved.
    staleTime: 0,
    gcTime: 0,
    throwOnError: true,
  }).data;
}
