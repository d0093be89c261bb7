import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { concatBytes } from '../../../bytes';
import { fromClient, fromServer } from './codec';
import { PacketStream } from './stream';

const hex = (text) => Uint8Array.from(Buffer.from(text.replaceAll(' ', ''), 'hex'));
const decode = (text) => new PacketStream(fromServer).push(hex(text));

const byte = fc.nat(255);
const word = fc.nat(0xffff);
const long = fc.integer({ min: 0, max: 0xffff_ffff });
/** Often a byte that looks like a header or a code. */
const tricky = fc.oneof(
  byte,
  fc.constantFrom(0, 1, 5, 8, 0xc1, 0xc2, 0xc3, 0xc4, 0xb2, 0xb3, 0xb6, 0xbb),
);
const position = { x: tricky, y: tricky };
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const shaped = (code, fields) => record({ code: fc.constant(code), ...fields });
const listed = {
  type: long,
  index: long,
  defenceLevel: long,
  regenLevel: long,
  maxHealth: long,
  health: long,
};

const packet = fc.oneof(
  shaped('B6', { players: fc.array(record(position), { maxLength: 200 }) }),
  shaped('BB', {
    structures: fc.array(record({ kind: fc.constantFrom('gate', 'statue'), ...position })),
  }),
  shaped('B3', {
    result: byte,
    structures: fc.array(record({ ...listed, ...position, alive: fc.boolean() })),
  }),
  shaped('B2:1D', { group: byte, ...position, order: byte }),
  shaped('B2:13', { open: fc.boolean(), gateId: word }),
  shaped('B2:15', { state: byte, accumulatedMs: long }),
  shaped('B2:18', { state: byte, guild: fc.string({ maxLength: 8 }) }),
);
const noise = fc.array(tricky, { maxLength: 300 }).map((bytes) => Uint8Array.from(bytes));
const foreign = fc
  .tuple(fc.constantFrom(0xc1, 0xc2, 0xc3, 0xc4), fc.array(tricky, { maxLength: 100 }))
  .map(([kind, body]) =>
    Uint8Array.of(kind, ...(kind % 2 ? [body.length + 3] : [0, body.length + 4]), 0x10, ...body),
  );

function inPieces(bytes, sizes) {
  const stream = new PacketStream(fromServer);
  const packets = [];
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const size = sizes[turn % sizes.length];
    packets.push(...stream.push(bytes.subarray(at, (at += size))));
  }
  return packets;
}
const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

describe('fuzzing', () => {
  it('gives back what was written, however it is cut and whatever packets lie between', () => {
    const run = fc.property(fc.array(fc.tuple(foreign, packet)), sizes, (pairs, cuts) => {
      const bytes = concatBytes(
        pairs.flatMap(([other, ours]) => [other, fromServer.encode([ours])]),
      );
      expect(inPieces(bytes, cuts)).toEqual(pairs.map(([, ours]) => ours));
    });
    fc.assert(run, { numRuns: 300 });
  });

  it('reads noise and damaged packets without throwing, and the same however they are cut', () => {
    const damaged = fc.tuple(packet, fc.nat(12), tricky).map(([ours, at, value]) => {
      const bytes = fromServer.encode([ours]);
      return bytes.with(at % bytes.length, value);
    });
    const run = fc.property(fc.array(fc.oneof(noise, damaged)), sizes, (parts, cuts) => {
      const bytes = concatBytes(parts);
      expect(inPieces(bytes, cuts)).toEqual(inPieces(bytes, [bytes.length]));
      const stream = new PacketStream(fromClient);
      stream.push(bytes);
      expect(stream.pendingBytes).toBeLessThan(0x1_0000);
    });
    fc.assert(run, { numRuns: 1500 });
  });
});

it('finds its step in a capture that begins inside a snapshot of the throne room', () => {
  expect(decode('A7 C2 B8 C3 B6 C2 BB C4 B0 C1 B3 C2  C105B21701')).toEqual([
    { code: 'B2:17', started: true },
  ]);
});

it("finds at a file's end the packets behind a false length, but none inside a siege packet that is cut short", () => {
  const readAll = (text) =>
    [...new PacketStream(fromServer).framesOfFile(hex(text))]
      .flat()
      .map((it) => fromServer.read(it));
  expect(readAll('C2FFFF10 C105B21701')).toEqual([{ code: 'B2:17', started: true }]);
  expect(readAll('C20010B6 04000000 C105B21701')).toEqual([]);
});

it('skips a packet whose count disagrees with its length, and zero lengths', () => {
  expect(decode('C2000AB6 FFFFFFFF 0102  C100 C20000  C105B21902')).toEqual([
    { code: 'B2:19', side: 2 },
  ]);
});

it("reads OpenMU's and the client's layouts of B3 and B2:15 alike", () => {
  const entry = '15010000 05000000 03000000 00000000 10000000 08000000 5D 72 01';
  const [tight, aligned] = decode(
    `C20024B3 01 01000000 ${entry}  C20028B3 01 AAAAAA 01000000 ${entry} AA`,
  );
  expect(tight.structures).toMatchObject([
    { type: 277, index: 5, health: 8, x: 93, y: 114, alive: true },
  ]);
  expect(aligned).toEqual(tight);
  const attempt = { code: 'B2:15', state: 0, accumulatedMs: 1000 };
  expect(decode('C109B215 00 E8030000  C10CB215 00 AAAAAA E8030000')).toEqual([attempt, attempt]);
});

it('reads only the lowest bit of a boolean, and never cuts a name inside a character', () => {
  expect(decode('C105B217FE C105B21703').map(({ started }) => started)).toEqual([false, true]);
  const bytes = fromServer.encode([{ code: 'B2:18', state: 1, guild: 'Drachenö' }]);
  expect(new PacketStream(fromServer).push(bytes)[0].guild).toBe('Drachen');
});
