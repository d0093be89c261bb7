import { Inflate } from 'fflate';
import { concatBytes } from '../bytes';

/** Deflate expands at most about a thousandfold, so one slice overshoots a limit by 16 MB at most. */
const SLICE_BYTES = 16_384;

/** Gives up, with undefined, as soon as the result is over the limit. Throws on damaged bytes. */
export function inflateWithin(
  deflated: Uint8Array,
  mostBytes: number,
): Uint8Array<ArrayBuffer> | undefined {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((part) => {
    size += part.length;
    parts.push(part);
  });
  for (let start = 0; start < deflated.length && size <= mostBytes; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES;
    stream.push(deflated.subarray(start, end), end >= deflated.length);
  }
  return size <= mostBytes ? concatBytes(parts) : undefined;
}
