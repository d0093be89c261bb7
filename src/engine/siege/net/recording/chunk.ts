import { deflateSync, strToU8 } from 'fflate';
import { inflateWithin } from '../../../documents/inflate';
import { InputError } from '../../../input-error';
import { sumOf } from '../../../lists';
import { writeMessage, type Message } from '../live/messages';
import { dataViewOf } from '../../../bytes';

export const EntryKind = {
  /** The game's bytes, cut as they arrived. */
  Packets: 0,
  Message: 1,
  /** A `view` message. They are large and each replaces the last, so only the one on show is read. */
  View: 2,
  /** The connection was made anew: what came before may have ended in mid-packet. */
  Break: 3,
} as const;

/** One thing that the viewer received, and when, on the feed's own clock. */
export interface LogEntry {
  ms: number;
  kind: number;
  bytes: Uint8Array;
}

/** Entries, deflated together. `size` is what they inflate to. */
export interface Chunk {
  size: number;
  deflated: Uint8Array;
}

const ENTRY_HEAD_BYTES = 9;
/** More than a log puts in one chunk. They are all in memory at once. */
const MOST_ENTRIES_IN_CHUNK = 20_000;

export function messageEntry(ms: number, message: Message, text = writeMessage(message)): LogEntry {
  const kind = message.type === 'view' ? EntryKind.View : EntryKind.Message;
  return { ms, kind, bytes: strToU8(text) };
}

export function bytesOfEntry({ bytes }: LogEntry): number {
  return ENTRY_HEAD_BYTES + bytes.length;
}

export function packChunk(entries: LogEntry[]): Chunk {
  const raw = new Uint8Array(sumOf(entries, bytesOfEntry));
  const view = dataViewOf(raw);
  let at = 0;
  for (const entry of entries) {
    view.setUint32(at, entry.ms, true);
    view.setUint8(at + 4, entry.kind);
    view.setUint32(at + 5, entry.bytes.length, true);
    raw.set(entry.bytes, at + ENTRY_HEAD_BYTES);
    at += bytesOfEntry(entry);
  }
  return { size: raw.length, deflated: deflateSync(raw, { level: 3 }) };
}

/** Throws an InputError if the chunk is damaged. */
export function unpackChunk(chunk: Chunk): LogEntry[] {
  try {
    return entriesOf(chunk);
  } catch {
    throw new InputError('The recording', 'is damaged');
  }
}

function entriesOf({ size, deflated }: Chunk): LogEntry[] {
  const raw = inflateWithin(deflated, size);
  if (raw?.length !== size) throw new RangeError('The chunk is not of its stated size.');
  const view = dataViewOf(raw);
  const entries: LogEntry[] = [];
  for (let at = 0; at < size;) {
    if (entries.length === MOST_ENTRIES_IN_CHUNK) throw new RangeError('The chunk is overfull.');
    const bytes = new Uint8Array(raw.buffer, at + ENTRY_HEAD_BYTES, view.getUint32(at + 5, true));
    entries.push({ ms: view.getUint32(at, true), kind: view.getUint8(at + 4), bytes });
    at += ENTRY_HEAD_BYTES + bytes.length;
  }
  return entries;
}
