import { concatBytes } from '../../../bytes';
import { bytesOfFrame, entryOffsets, fromServer, type PacketFrame } from './codec';
import { NPC_TYPE, type PacketOf } from './packets';
import { PacketStream } from './stream';

const STRUCTURE_TYPES: number[] = Object.values(NPC_TYPE);

/**
 * The privacy filter, through which every source of a game server's bytes goes before they are stored,
 * relayed or exported. It keeps the siege's packets, terrain changes, and the structures among NPCs
 * and deaths. Chat, logins, other players and all enciphered packets are dropped.
 */
export class SiegeFilter {
  readonly stream = new PacketStream(fromServer);
  /** The structures that have come into view. Only their deaths are kept. */
  private readonly structureIds = new Set<number>();

  /** Takes bytes cut anywhere. Gives whole packets, end to end, in memory of their own. */
  push(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
    return concatBytes(this.framesIn(bytes).map(bytesOfFrame));
  }

  framesIn(bytes: Uint8Array): PacketFrame[] {
    return this.keptOf(this.stream.framesIn(bytes));
  }

  /** For bytes that start a packet, such as a line of a `.mucap`. Nothing before them can run into them. */
  framesOfWhole(bytes: Uint8Array): PacketFrame[] {
    this.stream.restart();
    return this.framesIn(bytes);
  }

  /** Call when the connection is made anew. */
  restart(): void {
    this.stream.restart();
  }

  /** All the kept packets of a raw capture, a slice at a time. */
  *framesOfFile(bytes: Uint8Array): Generator<PacketFrame[]> {
    for (const frames of this.stream.framesOfFile(bytes)) yield this.keptOf(frames);
  }

  private keptOf(frames: PacketFrame[]): PacketFrame[] {
    const kept: PacketFrame[] = [];
    for (const frame of frames) {
      const { code } = frame.layout;
      if (code === '13') kept.push(...this.structuresIn(frame));
      else if (code !== '17' || this.structureIds.has(read<typeof code>(frame).victimId))
        kept.push(frame);
    }
    return kept;
  }

  /** The packet with its structures alone, and without their tails. */
  private structuresIn(frame: PacketFrame): PacketFrame[] {
    const { npcs } = read<'13'>(frame);
    for (const { id, type } of npcs) {
      // Other maps use the same ids.
      if (STRUCTURE_TYPES.includes(type)) this.structureIds.add(id);
      else this.structureIds.delete(id);
    }
    const isKept = (index: number): boolean => STRUCTURE_TYPES.includes(npcs[index]!.type);
    const offsets = entryOffsets(frame).filter((_, index) => isKept(index));
    if (offsets.length === 0) return [];
    const bytes = fromServer.encode([
      { code: '13', npcs: npcs.filter((_, index) => isKept(index)) },
    ]);
    const kept = { ...frame, view: new DataView(bytes.buffer), at: 0, length: bytes.length };
    const { stride } = frame.layout.list!;
    for (const [index, start] of entryOffsets(kept).entries())
      bytes.set(bytesOfFrame({ ...frame, at: offsets[index]!, length: stride - 1 }), start);
    return [kept];
  }
}

function read<Code extends string>(frame: PacketFrame): PacketOf<Code> {
  return fromServer.read(frame) as PacketOf<Code>;
}
