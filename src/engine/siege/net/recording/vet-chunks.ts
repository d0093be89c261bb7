import { concatBytes } from '../../../bytes';
import { sumOf } from '../../../lists';
import { bytesOfFrame } from '../protocol/codec';
import { SiegeFilter } from '../protocol/siege-filter';
import { slicesOf } from '../protocol/stream';
import { MOST_MINUTES } from '../../model/fields';
import { EntryKind, packChunk, unpackChunk, type Chunk, type LogEntry } from './chunk';
import { refuseTooMany } from './limits';

export const LONGEST_MS = MOST_MINUTES * 60_000;

export interface VetOptions {
  /** For a reader of events alone. Views are nearly all of a replay, which is then inflated only once. */
  dropsViews?: boolean;
}

/**
 * The chunks up to the first that is damaged, with only the siege's packets in them: a recording of an
 * earlier release holds whole frames, chat included. Throws an InputError past a limit.
 */
export function vetChunks(
  source: string,
  all: Chunk[],
  { dropsViews }: VetOptions = {},
): { chunks: Chunk[]; ms: number } {
  const filter = new SiegeFilter();
  const chunks: Chunk[] = [];
  let [ms, entryCount, packetCount] = [0, 0, 0];

  const filtered = (entry: LogEntry): LogEntry => {
    if (entry.kind === EntryKind.Break) filter.restart();
    if (entry.kind === EntryKind.View && dropsViews) return { ...entry, bytes: new Uint8Array(0) };
    if (entry.kind !== EntryKind.Packets || entry.bytes.length === 0) return entry;
    const isInStep = filter.stream.pendingBytes === 0;
    const kept: Uint8Array[] = [];
    for (const slice of slicesOf(entry.bytes)) {
      const frames = filter.framesIn(slice);
      refuseTooMany(source, 'packets', (packetCount += frames.length));
      kept.push(...frames.map(bytesOfFrame));
    }
    const size = sumOf(kept, ({ length }) => length);
    return isInStep && size === entry.bytes.length ? entry : { ...entry, bytes: concatBytes(kept) };
  };

  for (const chunk of all) {
    const entries = entriesInOrder(chunk, ms);
    if (entries.length === 0) break;
    refuseTooMany(source, 'entries', (entryCount += entries.length));
    ms = entries.at(-1)!.ms;
    const kept = entries.map(filtered);
    if (kept.every((entry, index) => entry === entries[index])) chunks.push(chunk);
    // The last entry stays, even if empty, to keep the recording's length.
    else chunks.push(packChunk(kept.filter((entry) => !isEmptied(entry) || entry === kept.at(-1))));
  }
  return { chunks, ms };
}

function isEmptied({ kind, bytes }: LogEntry): boolean {
  return kind !== EntryKind.Break && bytes.length === 0;
}

/** Empty unless the chunk holds whole entries, in order of time. */
export function entriesInOrder(chunk: Chunk, afterMs: number): LogEntry[] {
  try {
    const entries = unpackChunk(chunk);
    const isInOrder = entries.every(
      ({ ms }, index) => ms >= (entries[index - 1]?.ms ?? afterMs) && ms <= LONGEST_MS,
    );
    return isInOrder ? entries : [];
  } catch {
    return [];
  }
}
