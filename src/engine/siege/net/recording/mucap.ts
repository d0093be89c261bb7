import { InputError } from '../../../input-error';
import { countOf, formatNumber } from '../../../words';

const TICKS_PER_MS = 10_000;
/** A packet has at most 65,535 bytes, of three characters each. */
const LONGEST_LINE = 200_000;
/** A file with no packet in its first lines is something else. */
const MOST_LINES_BEFORE_A_PACKET = 20;
const MOST_BAD_LINES = 10_000;
const POOL_BYTES = 8192;
const PACKET_LINE = /^\s*(\d{1,16});(true|false);(\d{1,5});([^;]*)(?:;(\d{0,15}))?\s*$/i;
export const NO_CAPTURE = 'is no capture: it has no line of the form ticks;toServer;size;bytes';

const HEX_DIGITS = Int8Array.from({ length: 128 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
);

/** One whole packet from the server, unfiltered. */
export interface CapturedPacket {
  /** Since the capture's start. */
  ms: number;
  bytes: Uint8Array;
}

/**
 * Reads OpenMU's `.mucap` text, cut anywhere. What the client sent, the login included, is never decoded.
 * Throws an InputError for a file that is no capture. Lesser faults are counted, for `warnings`.
 */
export class MucapReader {
  /** Line 1, which all the parts of a capture share. */
  startTime?: string;
  /** The time of the latest line, in either direction. */
  ms = 0;
  firstMs?: number;
  packetLines = 0;
  private decoder = new TextDecoder();
  private rest = '';
  /** Packets are cut from this, since an array for each takes longer to make than to fill. */
  private pool = new Uint8Array(0);
  private used = 0;
  private line = 0;
  private linesBefore = 0;
  private sequence?: number;
  private lost?: { place: string; count: number };
  private bad?: { place: string; count: number };
  private readonly cutOff: string[] = [];

  constructor(private source: string) {}

  /** One sentence for each kind of fault so far, without its full stop. */
  get warnings(): string[] {
    const { lost, bad } = this;
    return [
      ...(lost
        ? [
            `${lost.place}: the sequence numbers jump. The capture lost ${countOf(lost.count, 'packet')} in all, so events may be missing`,
          ]
        : []),
      ...(bad
        ? [`${bad.place}: is not a whole packet. Left out ${countOf(bad.count, 'such line')}`]
        : []),
      ...this.cutOff.map((place) => `${place}: the last line is cut off, and was left out`),
    ];
  }

  /** An unfinished line waits for the next call. */
  push(bytes: Uint8Array): CapturedPacket[] {
    const lines = (this.rest + this.decoder.decode(bytes, { stream: true })).split('\n');
    this.rest = lines.pop()!;
    const packets: CapturedPacket[] = [];
    for (const line of lines) if (!this.read(line, packets)) this.noteBadLine();
    if (this.rest.length > LONGEST_LINE)
      throw new InputError(this.source, 'is longer than any packet', `line ${this.line + 1}`);
    return packets;
  }

  /** Call at the end of a file, whose last line may lack its line break. */
  end(): CapturedPacket[] {
    const packets: CapturedPacket[] = [];
    if (!this.read(this.rest, packets)) this.cutOff.push(this.place);
    this.rest = '';
    return packets;
  }

  /** Goes on with the capture's next part, so that a gap between parts is noticed. */
  nextPart(source: string): void {
    Object.assign(this, { source, decoder: new TextDecoder(), rest: '', line: 0 });
    this.linesBefore = this.packetLines;
    this.startTime = undefined;
  }

  private get place(): string {
    return `${this.source}: line ${this.line}`;
  }

  private noteBadLine(): void {
    if (this.packetLines === this.linesBefore && this.line > MOST_LINES_BEFORE_A_PACKET)
      throw new InputError(this.source, NO_CAPTURE);
    this.bad ??= { place: this.place, count: 0 };
    if (++this.bad.count > MOST_BAD_LINES)
      throw new InputError(
        this.source,
        `has more than ${formatNumber(MOST_BAD_LINES)} lines that are not packets`,
      );
  }

  /** False if the line cannot be read. */
  private read(line: string, packets: CapturedPacket[]): boolean {
    this.line++;
    if (line.trim() === '') return true;
    const [, ticks, toServer, size, hex, sequence] = PACKET_LINE.exec(line) ?? [];
    if (hex === undefined) {
      const isHeading = this.startTime === undefined && this.packetLines === this.linesBefore;
      if (isHeading) this.startTime = line.trim();
      return isHeading;
    }
    if (hex.length < 2 * Number(size)) return false;
    const isFromServer = toServer!.toLowerCase() === 'false';
    const bytes = isFromServer ? this.allocate(Number(size)) : undefined;
    if (bytes && !fillFromHex(bytes, hex)) return false;
    this.packetLines++;
    this.ms = Math.max(this.ms, Math.round(Number(ticks) / TICKS_PER_MS));
    this.firstMs ??= this.ms;
    if (sequence) this.follow(Number(sequence));
    if (bytes) packets.push({ ms: this.ms, bytes });
    return true;
  }

  private allocate(size: number): Uint8Array {
    if (this.used + size > this.pool.length)
      [this.pool, this.used] = [new Uint8Array(Math.max(size, POOL_BYTES)), 0];
    return this.pool.subarray(this.used, (this.used += size));
  }

  private follow(sequence: number): void {
    const missing = sequence - (this.sequence ?? sequence) - 1;
    if (missing > 0) (this.lost ??= { place: this.place, count: 0 }).count += missing;
    this.sequence = sequence;
  }
}

/** Whether a file's first bytes are a capture's text. */
export function isMucap(start: Uint8Array): boolean {
  return /^\s*\d+;(true|false);\d+;/im.test(new TextDecoder().decode(start.subarray(0, 2000)));
}

/** False unless the text is exactly that many bytes. */
function fillFromHex(bytes: Uint8Array, hex: string): boolean {
  let count = 0;
  for (let at = 0; at < hex.length; at++) {
    const code = hex.charCodeAt(at);
    if (code <= 0x20) continue;
    const value = ((HEX_DIGITS[code] ?? -1) << 4) | (HEX_DIGITS[hex.charCodeAt(++at)] ?? -1);
    if (value < 0) return false;
    bytes[count++] = value;
  }
  return count === bytes.length;
}
