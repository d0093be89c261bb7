import { headerSize } from '../../../src/engine/siege/net/protocol/codec';
import type { Address } from './address';

/** The connect server's reply that names a game server: these bytes, a zero-filled address, a port. */
const REPLY_START = Buffer.from([0xc1, 0x16, 0xf4, 0x03]);
const HOST_AT = 4;
const PORT_AT = 20;
const REPLY_BYTES = 22;

/** Gives the address that the client should use for a game server. */
export type Redirect = (gameServer: Address) => Promise<Address>;

/** The connect server's bytes with that one reply rewritten. Only what may be its start is ever held back. */
export async function* redirected(
  chunks: AsyncIterable<Buffer>,
  redirect: Redirect,
): AsyncGenerator<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  let toNextPacket = 0;
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([held, chunk]);
    let at = toNextPacket;
    while (at < bytes.length) {
      const length = packetLength(bytes.subarray(at));
      if (length === undefined) break;
      const packet = bytes.subarray(at, at + length);
      if (mayBeReply(packet)) {
        if (packet.length < REPLY_BYTES) break;
        await rewrite(packet, redirect);
      }
      at += length;
    }
    held = bytes.subarray(at);
    toNextPacket = Math.max(0, at - bytes.length);
    if (at > 0) yield bytes.subarray(0, at);
  }
  if (held.length > 0) yield held;
}

/** Undefined until the header is whole. What is no packet has no end, so all the rest passes as it is. */
function packetLength(bytes: Buffer): number | undefined {
  const header = headerSize(bytes[0]!);
  if (header === 0) return Infinity;
  if (bytes.length < header) return undefined;
  const length = bytes.readUIntBE(1, header - 1);
  return length > header ? length : Infinity;
}

function mayBeReply(packet: Buffer): boolean {
  return packet.subarray(0, HOST_AT).every((byte, index) => byte === REPLY_START[index]);
}

async function rewrite(reply: Buffer, redirect: Redirect): Promise<void> {
  const [host = ''] = reply.toString('latin1', HOST_AT, PORT_AT).split('\0');
  const named = { host, port: reply.readUInt16LE(PORT_AT) };
  if (!named.host || !named.port) return;
  const local = await redirect(named);
  if (local === named) return;
  reply.fill(0, HOST_AT, PORT_AT).write(local.host, HOST_AT, 'latin1');
  reply.writeUInt16LE(local.port, PORT_AT);
}
