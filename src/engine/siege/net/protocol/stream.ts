import { concatBytes, dataViewOf } from '../../../bytes';
import { headerSize, type Codec, type PacketFrame } from './codec';

/** For a raw capture, and for a recording. */
export const CAPTURE_MEGABYTES = 200;
const SLICE_BYTES = 64_000;
const NO_BYTES = new Uint8Array(0);

/** What is made of a slice fits in memory, whatever it holds. */
export function* slicesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.subarray(at, at + SLICE_BYTES);
}

/**
 * Turns a stream of bytes, cut anywhere, into packets. Unknown packets are skipped by their length.
 * After bytes that start no packet, no length is trusted until a whole siege packet is seen: coordinates
 * of 193 to 196 look like headers, and a false length would swallow real packets.
 */
export class PacketStream<Packet extends { code: string }> {
  /** Packets that were well framed, but are not siege packets. */
  skippedPackets = 0;
  strayBytes = 0;
  private pending: Uint8Array = NO_BYTES;
  private inStep = true;

  constructor(private readonly codec: Codec<Packet>) {}

  /** The start of a packet whose end has not arrived. */
  get pendingBytes(): number {
    return this.pending.length;
  }

  /** A stream that goes on from the same point. */
  copy(): PacketStream<Packet> {
    return Object.assign(new PacketStream(this.codec), this);
  }

  push(chunk: Uint8Array): Packet[] {
    return this.framesIn(chunk).map((frame) => this.codec.read(frame));
  }

  /** Drops any unfinished packet: the next byte starts one. */
  restart(): void {
    this.pending = NO_BYTES;
    this.inStep = true;
  }

  /** All the packets of a file, a slice at a time. */
  *framesOfFile(bytes: Uint8Array): Generator<PacketFrame[]> {
    for (const slice of slicesOf(bytes)) yield this.framesIn(slice);
    // An unknown packet that never ended had a false length, and may hide real ones.
    this.inStep = false;
    yield this.framesIn(NO_BYTES);
  }

  framesIn(chunk: Uint8Array): PacketFrame[] {
    const bytes = this.pending.length > 0 ? concatBytes([this.pending, chunk]) : chunk;
    const view = dataViewOf(bytes);
    const frames: PacketFrame[] = [];
    let at = 0;
    while (at < bytes.length) {
      const taken = this.take(view, at, bytes.length - at, frames);
      if (taken === 0) break;
      at += taken;
    }
    this.pending = at < bytes.length ? new Uint8Array(bytes.subarray(at)) : NO_BYTES;
    return frames;
  }

  /** How many bytes at `at` were dealt with: 0 if more must arrive first. */
  private take(view: DataView, at: number, arrived: number, frames: PacketFrame[]): number {
    const header = headerSize(view.getUint8(at));
    if (header === 0) return this.stray();
    if (arrived < header) return 0;
    const length = header === 2 ? view.getUint8(at + 1) : view.getUint16(at + 1);
    if (length <= header) return this.stray();

    // The code decides whether a stream out of step may trust this length.
    if (arrived === header) return 0;
    const layout = this.codec.layoutAt(view, at, length);
    if (!this.inStep && (!layout || layout.isEasilyMistaken)) return this.stray();
    if (arrived < length) return 0;
    if (layout) frames.push({ layout, view, at, length });
    else this.skippedPackets++;
    this.inStep = true;
    return length;
  }

  private stray(): number {
    this.inStep = false;
    this.strayBytes++;
    return 1;
  }
}
