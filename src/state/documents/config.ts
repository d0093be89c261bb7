import type { Document, DocumentKind } from '../../engine/documents/document';
import { documentName } from '../../engine/documents/fields';
import type { UndoHistory } from './history';

/** All that the document layer needs to know of one kind of document. */
export interface DocumentConfig<T extends Document> {
  kind: DocumentKind<T>;
  /** The screen's address. A document's is this, a slash and its id. */
  path: string;
  /** The first is what a first visit opens. With none, that is a blank. */
  examples: () => Promise<readonly T[]>;
  blank: () => Promise<T>;
  /** The whole link, under the app's address `base`. */
  toLink: (document: T, base: string) => Promise<string>;
  fromLink: (payload: string) => Promise<T>;
  /** The document without its owner's private parts, for the file that the Share dialog gives. */
  forSharing?: (document: T) => T;
  /** Adds what a stored or exported document carries beside the user's own work. */
  stamp?: (document: T) => Promise<T>;
  /** Its documents do not depend on the rules in use: links carry no draft, and a preview makes no copies. */
  standsApart?: boolean;
}

/** A document that this tab has opened. */
export interface Session<T> extends UndoHistory<T> {
  id: string;
  /** Stays the same when an edit gives the document a new id, as happens to an example or a fork. */
  identity: symbol;
  /** An example becomes the user's own at its first change. A shared document never changes. */
  origin: 'library' | 'example' | 'shared';
  revision: number;
  /** What storage holds; anything else as `present` is still to be saved. */
  saved?: T;
  /** `saved` as this tab wrote it, after `DocumentConfig.stamp`. */
  stamped?: T;
  /** Why the last save failed. */
  failure?: string;
}

export const SHARED_PREFIX = 'shared/';
export const EXAMPLE_PREFIX = 'example-';

export function exampleId({ name }: Document): string {
  return EXAMPLE_PREFIX + name.toLowerCase().replaceAll(/[^a-z0-9]+/g, '-');
}

export function isUnsaved({ origin, present, saved }: Session<unknown>): boolean {
  return origin === 'library' && present !== saved;
}

/** "Thornhold (copy)", with the name cut short where the whole would be too long. */
export function withSuffix<T extends Document>(document: T, suffix: string): T {
  const letters = Array.from(document.name);
  const named = (): string => `${letters.join('')} (${suffix})`;
  while (!documentName.safeParse(named()).success) letters.pop();
  return { ...document, name: named() };
}
