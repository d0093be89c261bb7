import { concatBytes } from '../../../bytes';
import { groupBy } from '../../../lists';
import { CLIENT_LAYOUTS, SERVER_LAYOUTS, type PacketLayout } from './layouts';
import type { ClientPacket, ServerPacket } from './packets';

const C1 = 0xc1;
const C2 = 0xc2;

/** The size of the kind and length that start a packet, or 0 if the byte starts none. C3 and C4 are enciphered. */
export function headerSize(kind: number): number {
  return kind < C1 || kind > 0xc4 ? 0 : 3 - (kind % 2);
}

/** A whole packet where it lies, not yet read. */
export interface PacketFrame {
  layout: PacketLayout;
  view: DataView;
  at: number;
  length: number;
}

/** The packets of one direction. */
export class Codec<Packet extends { code: string }> {
  private readonly fixedByLength: Map<number, PacketLayout[]>;
  private readonly lists: PacketLayout[];
  /** Nearly all of a real stream has other codes, and is passed over by this alone. */
  private readonly isCodeKnown = new Uint8Array(256);

  constructor(private readonly layouts: PacketLayout[]) {
    const fixed = layouts.filter(({ list }) => !list);
    this.fixedByLength = groupBy(fixed, (layout) => lengthOf(layout, 0));
    this.lists = layouts.filter(({ list }) => list);
    for (const { codeBytes } of layouts) this.isCodeKnown[codeBytes[0]!] = 1;
  }

  encode(packets: readonly Packet[]): Uint8Array<ArrayBuffer> {
    return concatBytes(
      packets.map((packet) =>
        write(
          this.layouts.find(({ code }) => code === packet.code)!,
          packet,
        ),
      ),
    );
  }

  /** The layout that fits the packet at `at`, as far as its bytes have arrived. Its code must have. */
  layoutAt(view: DataView, at: number, length: number): PacketLayout | undefined {
    const kind = view.getUint8(at);
    if (kind !== C1 && kind !== C2) return undefined;
    const header = headerSize(kind);
    if (!this.isCodeKnown[view.getUint8(at + header)]) return undefined;
    return this.layoutFitting(view, at, length, header);
  }

  private layoutFitting(
    view: DataView,
    at: number,
    length: number,
    header: number,
  ): PacketLayout | undefined {
    const isMeant = (it: PacketLayout): boolean => it.header === header && hasCode(it, view, at);
    return (
      this.fixedByLength.get(length)?.find(isMeant) ??
      this.lists.find((it) => isMeant(it) && hasCountFor(length, it, view, at))
    );
  }

  read(frame: PacketFrame): Packet {
    const { layout, view, at } = frame;
    const { code, head, list } = layout;
    const fields: Record<string, unknown> = { code, ...head.read(view, at + headOffset(layout)) };
    if (list && layout.hasTails)
      fields[list.name] = entryOffsets(frame).map((start) => list.entry.read(view, start));
    else if (list) {
      const count = list.count.read(view, at + countOffset(layout));
      const first = at + lengthOf(layout, 0);
      const entries = [];
      for (let index = 0; index < count; index++)
        entries.push(list.entry.read(view, first + index * list.stride));
      fields[list.name] = entries;
    }
    return fields as Packet;
  }
}

export const fromServer = new Codec<ServerPacket>(SERVER_LAYOUTS);
export const fromClient = new Codec<ClientPacket>(CLIENT_LAYOUTS);

export function bytesOfFrame({ view, at, length }: PacketFrame): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset + at, length);
}

/** Where each entry starts, in a list with tails. It stops at one that would overrun the packet. */
export function entryOffsets({ layout, view, at, length }: PacketFrame): number[] {
  const { count, stride } = layout.list!;
  const entries = count.read(view, at + countOffset(layout));
  const offsets = [];
  let start = at + lengthOf(layout, 0);
  while (offsets.length < entries && start + stride <= at + length) {
    offsets.push(start);
    start += stride + view.getUint8(start + stride - 1);
  }
  return offsets;
}

function hasCode({ codeBytes, header }: PacketLayout, view: DataView, at: number): boolean {
  const codeAt = at + header;
  const arrived = Math.min(codeBytes.length, view.byteLength - codeAt);
  for (let index = 0; index < arrived; index++)
    if (view.getUint8(codeAt + index) !== codeBytes[index]) return false;
  return true;
}

function hasCountFor(length: number, layout: PacketLayout, view: DataView, at: number): boolean {
  const leastLength = lengthOf(layout, 0);
  if (length < leastLength) return false;
  if (at + leastLength > view.byteLength) return true;
  const counted = lengthOf(layout, layout.list!.count.read(view, at + countOffset(layout)));
  return layout.hasTails ? length >= counted : length === counted;
}

function headOffset({ codeBytes, header }: PacketLayout): number {
  return header + codeBytes.length;
}

function countOffset(layout: PacketLayout): number {
  return headOffset(layout) + layout.head.size;
}

function lengthOf(layout: PacketLayout, entries: number): number {
  const { list } = layout;
  return countOffset(layout) + (list ? list.count.size + entries * list.stride : 0);
}

function write(layout: PacketLayout, fields: Record<string, unknown>): Uint8Array {
  const { codeBytes, header, head, list } = layout;
  const entries = list ? (fields[list.name] as unknown[]) : [];
  const length = lengthOf(layout, entries.length);
  const bytes = new Uint8Array(length);
  const view = new DataView(bytes.buffer);
  bytes.set([...(header === 3 ? [C2, length >> 8] : [C1]), length & 0xff, ...codeBytes]);
  head.write(view, headOffset(layout), fields);
  list?.count.write(view, countOffset(layout), entries.length);
  entries.forEach((entry, index) => list!.entry.write(view, lengthOf(layout, index), entry));
  return bytes;
}
