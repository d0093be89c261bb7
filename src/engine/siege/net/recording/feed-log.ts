import { sumOf } from '../../../lists';
import { packChunk, bytesOfEntry, unpackChunk, type Chunk, type LogEntry } from './chunk';

/** Small enough to inflate within a frame, on a seek. */
const CHUNK_BYTES = 128_000;

export interface EntryPlace {
  chunk: number;
  entry: number;
}

/** A recording's entries. Only the chunk being written and the one being read are held inflated. */
export class FeedLog {
  /** Of the chunks that are full. */
  deflatedBytes: number;
  private open: LogEntry[] = [];
  private openBytes = 0;
  private read?: { chunk: number; entries: LogEntry[] };

  constructor(private readonly full: Chunk[] = []) {
    this.deflatedBytes = sumOf(full, ({ deflated }) => deflated.length);
  }

  /** Chunks before this one will not change again. */
  get openChunk(): number {
    return this.full.length;
  }

  append(entry: LogEntry): void {
    this.open.push(entry);
    this.openBytes += bytesOfEntry(entry);
    if (this.openBytes < CHUNK_BYTES) return;
    const chunk = packChunk(this.open);
    this.read = { chunk: this.openChunk, entries: this.open };
    this.full.push(chunk);
    this.deflatedBytes += chunk.deflated.length;
    this.open = [];
    this.openBytes = 0;
  }

  entriesOf(chunk: number): LogEntry[] {
    if (chunk === this.openChunk) return this.open;
    if (this.read?.chunk !== chunk) this.read = { chunk, entries: unpackChunk(this.full[chunk]!) };
    return this.read.entries;
  }

  chunksFrom(first: number): Chunk[] {
    return [...this.full.slice(first), ...(this.open.length > 0 ? [packChunk(this.open)] : [])];
  }
}
