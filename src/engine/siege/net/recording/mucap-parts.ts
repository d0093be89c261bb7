import { InputError } from '../../../input-error';
import { slicesOf } from '../protocol/stream';
import { MucapReader, NO_CAPTURE, type CapturedPacket } from './mucap';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

interface Part extends NamedBytes {
  startTime?: string;
  /** Undefined for a part that the server has only just begun. */
  firstMs?: number;
}

/** Holds the heading and the longest packet's line. */
const OPENING_BYTES = 200_000;

/** The server's packets in a capture's parts, which may be given in any order. */
export function* packetsOfParts(
  files: NamedBytes[],
  warnings: string[],
): Generator<CapturedPacket> {
  const parts = inOrder(files);
  const reader = new MucapReader(parts[0]!.name);
  for (const [index, { name, bytes, firstMs = Infinity }] of parts.entries()) {
    const before = parts[index - 1]?.name;
    if (firstMs < reader.ms)
      throw new InputError(name, `overlaps ${before}, so they are not parts of one capture`);
    if (before && partNumber(name) - partNumber(before) > 1)
      warnings.push(`A part is missing between ${before} and ${name}, so events may be missing`);
    reader.nextPart(name);
    for (const slice of slicesOf(bytes)) yield* reader.push(slice);
    yield* reader.end();
  }
  warnings.push(...reader.warnings);
}

function partNumber(name: string): number {
  return Number(/part-(\d+)\.mucap$/i.exec(name)?.[1]);
}

function inOrder(files: NamedBytes[]): Part[] {
  const parts = files
    .map(openPart)
    .toSorted(
      (a, b) =>
        (a.firstMs ?? Infinity) - (b.firstMs ?? Infinity) ||
        partNumber(a.name) - partNumber(b.name),
    );
  const first = parts[0]!;
  if (first.firstMs === undefined) throw new InputError(first.name, NO_CAPTURE);
  const stranger = parts.find(
    ({ startTime }) => startTime && first.startTime && startTime !== first.startTime,
  );
  if (!stranger) return parts;
  throw new InputError(
    stranger.name,
    stranger.firstMs === undefined
      ? NO_CAPTURE
      : `has another start time than ${first.name}, so they are not parts of one capture`,
  );
}

function openPart(file: NamedBytes): Part {
  const reader = new MucapReader(file.name);
  reader.push(file.bytes.subarray(0, OPENING_BYTES));
  reader.end();
  return { ...file, startTime: reader.startTime, firstMs: reader.firstMs };
}
