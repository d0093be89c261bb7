import { deflateSync, strToU8 } from 'fflate';
import { InputError } from '../input-error';
import { openDocument, refuseNewer, type Document, type DocumentKind } from './document';
import { inflateWithin } from './inflate';
import { parseJson } from './json';
import { linkPrefix, payloadOf } from './link-address';
import { fromPayload, toPayload } from './payload';

/** A shorter body than deflated JSON, for the documents that it can hold. */
export interface Packing<T> {
  /** Nothing when the document does not fit the packing. */
  pack: (document: T) => Uint8Array | undefined;
  /** The document as that version's file would hold it. Throws on bytes that `pack` never made. */
  unpack: (bytes: Uint8Array, version: number) => unknown;
}

export interface LinkKind<T extends Document> {
  document: DocumentKind<T>;
  /** The screen that opens it: "plan" gives BASE#/plan/shared/PAYLOAD. */
  screen: string;
  /** From 1 to 127, and permanent. Plans are 1. */
  code: number;
  packing?: Packing<T>;
}

// A payload holds the kind's code × 2 + 1 if packed, then the version, then the body.
const HEADER_BYTES = 2;
const SOURCE = 'The link';

export function writeLink<T extends Document>(
  kind: LinkKind<T>,
  base: string,
  document: T,
): string {
  const packed = kind.packing?.pack(document);
  const body = packed ?? deflateSync(strToU8(JSON.stringify(document)), { level: 9 });
  const content = Uint8Array.from([kind.code * 2 + (packed ? 1 : 0), document.version, ...body]);
  return linkPrefix(base, kind.screen) + toPayload(content);
}

/** Takes a whole link, or its payload alone. */
export function readLink<T extends Document>(kind: LinkKind<T>, link: string): T {
  const { noun, megabytes } = kind.document;
  // Base64 takes four characters for three bytes.
  if (link.length > megabytes * 1_400_000) throw oversize(megabytes);
  const content = fromPayload(payloadOf(link));
  if (!content || content.length < HEADER_BYTES) {
    throw new InputError(SOURCE, 'is cut off or was changed on its way. Ask for it again, whole');
  }
  const [form, version] = [content[0]!, content[1]!];
  if (form >> 1 !== kind.code) throw new InputError(SOURCE, `does not hold a ${noun}`);
  refuseNewer(kind.document, SOURCE, version);

  const body = content.subarray(HEADER_BYTES);
  let value: unknown;
  try {
    value =
      form & 1 ? kind.packing!.unpack(body, version) : parseJson(SOURCE, inflate(body, megabytes));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(SOURCE, `holds a damaged ${noun}`);
  }
  return openDocument(kind.document, SOURCE, value);
}

function oversize(megabytes: number): InputError {
  return new InputError(SOURCE, `holds more than the limit of ${megabytes} MB`);
}

function inflate(body: Uint8Array, megabytes: number): string {
  const bytes = inflateWithin(body, megabytes * 1_000_000);
  if (!bytes) throw oversize(megabytes);
  return new TextDecoder().decode(bytes);
}
