import * as z from 'zod/mini';
import { openDocument, type Document, type DocumentKind } from '../../engine/documents/document';
import { importValue } from '../../engine/documents/import';
import { parseJson, refuseOversize } from '../../engine/documents/json';
import { writeDocument } from '../../engine/documents/write';
import { messageOf } from '../toasts';
import { readLibrary } from './library';
import type { DocumentConfig } from './config';
import type { DocumentStore } from './store';

const LIBRARY_MEGABYTES = 50;
const SNIFFED_BYTES = 1_000_000;

interface LibraryFile extends Document {
  documents: unknown[];
}

/** "Export all" is itself a document, with a format and a version. */
function libraryKind({
  noun,
  format,
}: Pick<DocumentKind<Document>, 'noun' | 'format'>): DocumentKind<LibraryFile> {
  return {
    noun: `${noun} library`,
    format: `${format}-library`,
    megabytes: LIBRARY_MEGABYTES,
    schema: z.object({
      format: z.string(),
      version: z.number(),
      name: z.string(),
      documents: z.array(z.unknown()),
    }),
    migrations: [],
  };
}

/** The "format" of a JSON file, found without reading all of a large one. */
export async function formatOf(file: Blob): Promise<string | undefined> {
  return /"format"\s*:\s*"([^"]*)"/.exec(await file.slice(0, SNIFFED_BYTES).text())?.[1];
}

export async function fileText<T extends Document>(
  { config }: DocumentStore<T>,
  document: T,
): Promise<string> {
  return writeDocument((await config.stamp?.(document)) ?? document);
}

export async function libraryText<T extends Document>(store: DocumentStore<T>): Promise<string> {
  const { noun, format } = libraryKind(store.config.kind);
  const documents = (await readLibrary(store)).own.map(({ document }) => document);
  return JSON.stringify({ format, version: 1, name: noun, documents } satisfies LibraryFile);
}

interface ImportReport {
  ids: string[];
  /** All that was dropped or changed. */
  remarks: string[];
}

/** Adds a file's document, or a whole library's, beside what is there. Nothing is overwritten. */
export async function importFile<T extends Document>(
  store: { config: Pick<DocumentConfig<T>, 'kind'>; add: (document: T) => string },
  file: File,
): Promise<ImportReport> {
  const { kind } = store.config;
  const library = libraryKind(kind);
  const isLibrary = (await formatOf(file)) === library.format;
  refuseOversize(file.name, file.size, (isLibrary ? library : kind).megabytes);
  const content = parseJson(file.name, await file.text());
  if (!isLibrary) {
    const { document, changes } = importValue(kind, file.name, content);
    return { ids: [store.add(document)], remarks: changes };
  }

  const remarks: string[] = [];
  const documents = openDocument(library, file.name, content).documents.flatMap((value, index) => {
    try {
      const source = `${file.name}, ${kind.noun} ${index + 1}`;
      const { document, changes } = importValue(kind, source, value);
      remarks.push(...changes.map((change) => `${change} in “${document.name}”`));
      return [document];
    } catch (error) {
      remarks.push(`Left out: ${messageOf(error)}`);
      return [];
    }
  });
  // The newest comes first in the file, and must be saved last to stay so.
  return { ids: documents.toReversed().map((document) => store.add(document)), remarks };
}
