import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { checksum } from '../documents/checksum';
import { readDocument, type DocumentKind } from '../documents/document';
import { wholeNumber } from '../documents/fields';
import { InputError } from '../input-error';
import { concatBytes, dataViewOf } from '../bytes';
import { CAPTURE_MEGABYTES } from '../protocol/stream';
import { MOST_MINUTES } from '../siege/model/fields';
import { unpackChunk, type Chunk } from './chunk';
import { refuseTooMany } from './limits';

export const LONGEST_MS = MOST_MINUTES * 60_000;
const CHUNK_HEAD_BYTES = 12;
const LARGEST_CHUNK_BYTES = 16_000_000;
/** Ten times the limit of the file: more than any feed deflates by, and a bound on the work of opening one. */
const MOST_INFLATED_BYTES = 10 * CAPTURE_MEGABYTES * 1_000_000;
const LONGEST_HEADER_BYTES = 4000;
const OPENING = '{"format"';
const NEWLINE = 0x0a;

const headerSchema = z.object({
  format: z.literal('bastide-recording'),
  version: z.literal(1),
  name: z.string(),
  /** Milliseconds since 1970. */
  madeAt: wholeNumber(0, 8e15),
  chunks: wholeNumber(1),
});

const recordingKind: DocumentKind<z.output<typeof headerSchema>> = {
  noun: 'recording',
  format: 'bastide-recording',
  megabytes: CAPTURE_MEGABYTES,
  schema: headerSchema,
  migrations: [],
};

export interface Recording {
  name: string;
  madeAt: number;
  /** The time of its last entry. */
  ms: number;
  chunks: Chunk[];
}

/** A capture may begin in mid-snapshot, where a brace and a quote are just a position. */
export function isRecordingFile(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, OPENING.length)) === OPENING;
}

export function writeRecording({ name, madeAt, chunks }: Recording): Uint8Array<ArrayBuffer> {
  const header = { format: recordingKind.format, version: 1, name, madeAt, chunks: chunks.length };
  const parts = chunks.flatMap(({ size, deflated }) => {
    const head = new Uint8Array(CHUNK_HEAD_BYTES);
    const words = [deflated.length, size, checksum(deflated)];
    words.forEach((word, index) => dataViewOf(head).setUint32(4 * index, word, true));
    return [head, deflated];
  });
  return concatBytes([strToU8(`${JSON.stringify(header)}\n`), ...parts]);
}

/** Checks every chunk, so that a damaged file is refused now and not in mid-replay. */
export function readRecording(source: string, bytes: Uint8Array): Recording {
  const start = bytes.subarray(0, LONGEST_HEADER_BYTES);
  const headerBytes = start.indexOf(NEWLINE) + 1 || start.length;
  const header = readDocument(recordingKind, source, strFromU8(start.subarray(0, headerBytes)));
  refuseTooMany(source, 'chunks', header.chunks);
  const refuse: Refuse = (index, cause) =>
    new InputError(source, cause, `chunk ${index + 1} of ${header.chunks}`);
  const chunks = chunksIn(bytes.subarray(headerBytes), header.chunks, refuse);
  let ms = 0;
  let entries = 0;
  for (const [index, chunk] of chunks.entries()) {
    const times = timesOf(chunk, ms);
    if (times.length === 0) throw refuse(index, 'is damaged');
    refuseTooMany(source, 'entries', (entries += times.length));
    ms = times.at(-1)!;
  }
  // A view of the file would take all of it along into storage.
  const copies = chunks.map(({ size, deflated }) => ({ size, deflated: deflated.slice() }));
  return { name: header.name, madeAt: header.madeAt, ms, chunks: copies };
}

type Refuse = (chunk: number, cause: string) => InputError;

/** Inflates nothing, so that most bad files are refused at once. */
function chunksIn(bytes: Uint8Array, count: number, refuse: Refuse): Chunk[] {
  const view = dataViewOf(bytes);
  let at = 0;
  let inflatedBytes = 0;
  return Array.from({ length: count }, (_, index) => {
    if (at + CHUNK_HEAD_BYTES > bytes.length) throw refuse(index, 'is cut short');
    const [length = 0, size = 0, sum] = [0, 4, 8].map((offset) =>
      view.getUint32(at + offset, true),
    );
    at += CHUNK_HEAD_BYTES + length;
    if (at > bytes.length) throw refuse(index, 'is cut short');
    inflatedBytes += size;
    if (size > LARGEST_CHUNK_BYTES || inflatedBytes > MOST_INFLATED_BYTES)
      throw refuse(index, 'inflates to more than a recording may hold');
    const deflated = bytes.subarray(at - length, at);
    if (checksum(deflated) !== sum) throw refuse(index, 'is damaged');
    return { size, deflated };
  });
}

/** Empty unless it holds whole entries, in order of time. */
function timesOf(chunk: Chunk, afterMs: number): number[] {
  try {
    const times = unpackChunk(chunk).map(({ ms }) => ms);
    const isInOrder = times.every(
      (ms, index) => ms >= (times[index - 1] ?? afterMs) && ms <= LONGEST_MS,
    );
    return isInOrder ? times : [];
  } catch {
    return [];
  }
}
