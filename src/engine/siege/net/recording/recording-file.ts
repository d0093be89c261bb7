import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { checksum } from '../../../documents/checksum';
import { readDocument, type DocumentKind } from '../../../documents/document';
import { wholeNumber } from '../../../documents/fields';
import { InputError } from '../../../input-error';
import { clamp } from '../../../numbers';
import { concatBytes, dataViewOf } from '../../../bytes';
import { CAPTURE_MEGABYTES } from '../protocol/stream';
import { formatClock } from '../../time';
import type { Chunk } from './chunk';
import { refuseTooMany } from './limits';
import { entriesInOrder, vetChunks, type VetOptions } from './vet-chunks';

const CHUNK_HEAD_BYTES = 12;
const LARGEST_CHUNK_BYTES = 16_000_000;
/** Ten times the limit of the file: more than any feed deflates by, and a bound on the work of opening one. */
const MOST_INFLATED_BYTES = 10 * CAPTURE_MEGABYTES * 1_000_000;
/** Past this much, a recording inflates at most so many times: real feeds do 3 to 30, and a crafted one 1,000. */
const FREELY_INFLATED_BYTES = 100_000_000;
const MOST_RATIO = 100;
const LONGEST_HEADER_BYTES = 4000;
const TOO_LARGE = 'inflates to more than a recording may hold';
const CUT_SHORT = 'is cut short';
const DAMAGED = 'is damaged';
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

/** For an export. What cannot be read cannot be filtered, so the file ends before a damaged chunk. */
export function writeFiltered(recording: Recording): Uint8Array<ArrayBuffer> {
  const vetted = vetChunks(recording.name, recording.chunks);
  if (vetted.chunks.length === 0) throw new InputError(recording.name, DAMAGED);
  return writeRecording({ ...recording, ...vetted });
}

/** As much of a file as is whole. */
export interface ReadRecording extends Recording {
  /** What was left out or is missing, each a sentence without its full stop. */
  warnings: string[];
}

/** Checks and filters every chunk, and stops at the first that is damaged. Throws an InputError if that leaves none. */
export function readRecording(
  source: string,
  bytes: Uint8Array,
  options?: VetOptions,
): ReadRecording {
  const file = splitFile(source, bytes);
  const { chunks, ms } = vetChunks(source, file.chunks, options);
  const damage = chunks.length < file.chunks.length ? DAMAGED : file.damage;
  return wholePart(source, { ...file, chunks, damage }, ms);
}

/** Trusts the checksums and filters nothing, and so is quick. Store it only if our own server sent it. */
export function readUnvetted(source: string, bytes: Uint8Array): ReadRecording {
  const file = splitFile(source, bytes);
  const last = file.chunks.at(-1);
  return wholePart(source, file, (last && entriesInOrder(last, 0).at(-1)?.ms) ?? 0);
}

interface SplitFile {
  header: z.output<typeof headerSchema>;
  chunks: Chunk[];
  /** What is wrong with the chunk after these, if the file should have had more. */
  damage?: string;
}

function wholePart(
  source: string,
  { header, chunks, damage }: SplitFile,
  ms: number,
): ReadRecording {
  const fault =
    damage && new InputError(source, damage, `chunk ${chunks.length + 1} of ${header.chunks}`);
  if (fault && chunks.length === 0) throw fault;
  // A view of the file would take all of it along into storage.
  const copies = chunks.map(({ size, deflated }) => ({ size, deflated: new Uint8Array(deflated) }));
  const warnings = fault ? [`${fault.message}. It plays up to ${formatClock(ms / 1000)}`] : [];
  return { name: header.name, madeAt: header.madeAt, ms, chunks: copies, warnings };
}

/** Inflates nothing, so that most bad files are refused at once. */
function splitFile(source: string, bytes: Uint8Array): SplitFile {
  const start = bytes.subarray(0, LONGEST_HEADER_BYTES);
  let at = start.indexOf(NEWLINE) + 1 || start.length;
  const header = readDocument(recordingKind, source, strFromU8(start.subarray(0, at)));
  refuseTooMany(source, 'chunks', header.chunks);
  const chunks: Chunk[] = [];
  const view = dataViewOf(bytes);
  const mostInflated = clamp(MOST_RATIO * bytes.length, FREELY_INFLATED_BYTES, MOST_INFLATED_BYTES);
  let inflatedBytes = 0;
  while (chunks.length < header.chunks) {
    if (at + CHUNK_HEAD_BYTES > bytes.length) return { header, chunks, damage: CUT_SHORT };
    const [length = 0, size = 0, sum] = [0, 4, 8].map((step) => view.getUint32(at + step, true));
    at += CHUNK_HEAD_BYTES + length;
    if (at > bytes.length) return { header, chunks, damage: CUT_SHORT };
    const deflated = bytes.subarray(at - length, at);
    if (checksum(deflated) !== sum) return { header, chunks, damage: DAMAGED };
    inflatedBytes += size;
    if (size > LARGEST_CHUNK_BYTES) return { header, chunks, damage: TOO_LARGE };
    if (inflatedBytes > mostInflated) throw new InputError(source, TOO_LARGE);
    chunks.push({ size, deflated });
  }
  return { header, chunks };
}
