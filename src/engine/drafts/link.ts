import { readLink, writeLink, type LinkKind } from '../documents/link';
import { draftKind, type Draft } from './draft';

const draftLinkKind: LinkKind<Draft> = { document: draftKind, screen: 'data', code: 3 };

export function writeDraftLink(base: string, draft: Draft): string {
  return writeLink(draftLinkKind, base, draft);
}

/** Takes a whole link or its payload; throws an InputError that names the cause. */
export function readDraftLink(link: string): Draft {
  return readLink(draftLinkKind, link);
}
