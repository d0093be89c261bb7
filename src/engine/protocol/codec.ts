import { concatBytes } from '../bytes';
import { CLIENT_LAYOUTS, SERVER_LAYOUTS, type Layout } from './layouts';
import type { ClientPacket, ServerPacket } from './packets';

const C1 = 0xc1;
const C2 = 0xc2;

/** The size of the kind and length that start a packet, or 0 if the byte starts none. C3 and C4 are enciphered. */
export function headerSize(kind: number): number {
  return kind < C1 || kind > 0xc4 ? 0 : 3 - (kind % 2);
}

/** The packets of one direction. */
export class Codec<Packet extends { code: string }> {
  constructor(private readonly layouts: Layout[]) {}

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

  /** The layout that fits the packet at `at`, as far as its bytes have arrived. */
  layoutAt(view: DataView, at: number, length: number): Layout | undefined {
    const kind = view.getUint8(at);
    const codeAt = at + headerSize(kind);
    return this.layouts.find((layout) => {
      const { codeBytes, list } = layout;
      const arrivedCode = codeBytes.slice(0, view.byteLength - codeAt);
      if (kind !== (list ? C2 : C1) || length < lengthOf(layout, 0)) return false;
      if (arrivedCode.some((byte, index) => view.getUint8(codeAt + index) !== byte)) return false;
      if (!list) return length === lengthOf(layout, 0);
      if (at + lengthOf(layout, 0) > view.byteLength) return true;
      return length === lengthOf(layout, list.count.read(view, at + countOffset(layout)));
    });
  }

  read(layout: Layout, view: DataView, at: number): Packet {
    const { code, head, list } = layout;
    const fields = head.read(view, at + headOffset(layout));
    if (list) {
      const length = list.count.read(view, at + countOffset(layout));
      fields[list.name] = Array.from({ length }, (_, index) =>
        list.entry.read(view, at + lengthOf(layout, index)),
      );
    }
    return { code, ...fields } as Packet;
  }
}

export const fromServer = new Codec<ServerPacket>(SERVER_LAYOUTS);
export const fromClient = new Codec<ClientPacket>(CLIENT_LAYOUTS);

function headOffset({ codeBytes, list }: Layout): number {
  return headerSize(list ? C2 : C1) + codeBytes.length;
}

function countOffset(layout: Layout): number {
  return headOffset(layout) + layout.head.size;
}

function lengthOf(layout: Layout, entries: number): number {
  const { list } = layout;
  return countOffset(layout) + (list ? list.count.size + entries * list.stride : 0);
}

function write(layout: Layout, fields: Record<string, unknown>): Uint8Array {
  const { codeBytes, head, list } = layout;
  const entries = list ? (fields[list.name] as unknown[]) : [];
  const length = lengthOf(layout, entries.length);
  const bytes = new Uint8Array(length);
  const view = new DataView(bytes.buffer);
  bytes.set([...(list ? [C2, length >> 8] : [C1]), length & 0xff, ...codeBytes]);
  head.write(view, headOffset(layout), fields);
  list?.count.write(view, countOffset(layout), entries.length);
  entries.forEach((entry, index) => list!.entry.write(view, lengthOf(layout, index), entry));
  return bytes;
}
