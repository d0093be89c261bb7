import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { checksum } from '../../../documents/checksum';
import { readDocument, type DocumentKind } from '../../../documents/document';
import { wholeNumber } from '../../../documents/fields';
import { InputError } from '../../../input-error';
import { concatBytes, dataViewOf } from '../../../bytes';
import { CAPTURE_MEGABYTES } from '../protocol/stream';
import { MOST_MINUTES } from '../../model/fields';
import { unpackChunk, type Chunk } from './chunk';
import { refuseTooMany } from './limits';

export const LONGEST_MS = MOST_MINUTES * 60_000;
const CHUNK_HEAD_BYTES = 12;
const LARGEST_CHUNK_BYTES = 16_000_000;
/** Ten times the limit of the file: more than any feed deflates by, and a bound on the work of opening one. */
const MOST_INFLATED_BYTES = 10 * CAPTURE_MEGABYTES * 1_000_000;
const LONGEST_HEADER_BYTES = 4000;
const TOO_LARGE = 'inflates to more than a recording may hold';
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

export function writeRecording(recording: Recording): Uint8Array<ArrayBuffer> {
  const { chunks } = recording;
  return concatBytes([writeHeader(recording, chunks.length), ...chunks.map(writeChunk)]);
}

export function writeHeader(
  { name, madeAt }: Pick<Recording, 'name' | 'madeAt'>,
  chunks: number,
): Uint8Array {
  const header = { format: recordingKind.format, version: 1, name, madeAt, chunks };
  return strToU8(`${JSON.stringify(header)}\n`);
}

export function writeChunk({ size, deflated }: Chunk): Uint8Array {
  const head = new Uint8Array(CHUNK_HEAD_BYTES);
  const words = [deflated.length, size, checksum(deflated)];
  words.forEach((word, index) => dataViewOf(head).setUint32(4 * index, word, true));
  return concatBytes([head, deflated]);
}

/** As much of a file as is whole. */
export interface ReadRecording extends Recording {
  /** Why the rest was left out, if any was. */
  damage?: string;
}

/** Checks every chunk, and stops at the first that is damaged. Throws an InputError if that leaves none. */
export function readRecording(source: string, bytes: Uint8Array): ReadRecording {
  const file = splitFile(source, bytes);
  let ms = 0;
  let entries = 0;
  for (const [index, chunk] of file.chunks.entries()) {
    const times = timesOf(chunk, ms);
    if (times.length === 0) return wholePart({ ...file, ...file.stopAt(index, 'is damaged') }, ms);
    refuseTooMany(source, 'entries', (entries += times.length));
    ms = times.at(-1)!;
  }
  return wholePart(file, ms);
}

/** For what a room's server has just sent: it trusts the checksums, and so opens at once. */
export function readReplay(bytes: Uint8Array): ReadRecording {
  const file = splitFile('The replay', bytes);
  const last = file.chunks.at(-1);
  return wholePart(file, last ? (timesOf(last, 0).at(-1) ?? 0) : 0);
}

interface SplitFile extends Pick<Recording, 'name' | 'madeAt' | 'chunks'> {
  damage?: InputError;
  stopAt(chunk: number, cause: string): Pick<SplitFile, 'chunks' | 'damage'>;
}

function wholePart({ name, madeAt, chunks, damage }: SplitFile, ms: number): ReadRecording {
  if (damage && chunks.length === 0) throw damage;
  // A view of the file would take all of it along into storage.
  const copies = chunks.map(({ size, deflated }) => ({ size, deflated: deflated.slice() }));
  return { name, madeAt, ms, chunks: copies, damage: damage?.message };
}

/** Inflates nothing, so that most bad files are refused at once. */
function splitFile(source: string, bytes: Uint8Array): SplitFile {
  const start = bytes.subarray(0, LONGEST_HEADER_BYTES);
  let at = start.indexOf(NEWLINE) + 1 || start.length;
  const header = readDocument(recordingKind, source, strFromU8(start.subarray(0, at)));
  refuseTooMany(source, 'chunks', header.chunks);
  const chunks: Chunk[] = [];
  const stopAt: SplitFile['stopAt'] = (index, cause) => ({
    chunks: chunks.slice(0, index),
    damage: new InputError(source, cause, `chunk ${index + 1} of ${header.chunks}`),
  });
  const file = { name: header.name, madeAt: header.madeAt, chunks, stopAt };
  const view = dataViewOf(bytes);
  let inflatedBytes = 0;
  for (let index = 0; index < header.chunks; index++) {
    if (at + CHUNK_HEAD_BYTES > bytes.length) return { ...file, ...stopAt(index, 'is cut short') };
    const [length = 0, size = 0, sum] = [0, 4, 8].map((offset) =>
      view.getUint32(at + offset, true),
    );
    at += CHUNK_HEAD_BYTES + length;
    if (at > bytes.length) return { ...file, ...stopAt(index, 'is cut short') };
    const deflated = bytes.subarray(at - length, at);
    if (checksum(deflated) !== sum) return { ...file, ...stopAt(index, 'is damaged') };
    inflatedBytes += size;
    if (size > LARGEST_CHUNK_BYTES) return { ...file, ...stopAt(index, TOO_LARGE) };
    if (inflatedBytes > MOST_INFLATED_BYTES) throw new InputError(source, TOO_LARGE);
    chunks.push({ size, deflated });
  }
  return file;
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
