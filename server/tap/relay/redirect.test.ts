import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressIn, HELLO, hex, replyNaming } from '../../../test/game-stand-ins';
import { redirected } from './redirect';

const LOCAL = { host: '127.127.127.127', port: 50_001 };
const REPLY = replyNaming(55_901);
const REWRITTEN = Buffer.concat([hex('C1 16 F4 03'), Buffer.from(LOCAL.host), hex('00 51 C3')]);

async function through(chunks, redirect = async (_named) => LOCAL) {
  return Readable.from(redirected(Readable.from(chunks), redirect)).toArray();
}

test('only the reply changes, wherever the stream is cut', async () => {
  const listWithLookAlike = Buffer.concat([hex('C2 00 1B F4 06'), REPLY]);
  const streamWith = (reply) => Buffer.concat([HELLO, listWithLookAlike, reply, HELLO, reply]);
  const bytes = streamWith(REPLY);
  const cuts = fc.uniqueArray(fc.integer({ min: 1, max: bytes.length - 1 }), { maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(cuts, async (places) => {
      const edges = [0, ...places.toSorted((a, b) => a - b)];
      const named = [];
      const out = await through(
        edges.map((at, index) => bytes.subarray(at, edges[index + 1])),
        async (address) => (named.push(address), LOCAL),
      );
      expect(Buffer.concat(out)).toEqual(streamWith(REWRITTEN));
      expect(named).toEqual([addressIn(REPLY), addressIn(REPLY)]);
    }),
  );
});

test('part of another packet is not held back', async () => {
  const chunks = [hex('C2 00 0B F4'), hex('06 00'), hex('01 00 00 00 00 C1 16 F5')];
  expect(await through(chunks)).toEqual(chunks);
});

test.each([
  ['a reply that is cut off', REPLY.subarray(0, 13)],
  ['a reply that names no port', replyNaming(0)],
  ['another protocol', Buffer.concat([Buffer.from('HTTP/1.1 400'), REPLY])],
  ['a length of nothing', Buffer.concat([hex('C1 00'), REPLY])],
])('%s passes as it is', async (_, bytes) => {
  expect(Buffer.concat(await through([bytes]))).toEqual(bytes);
});
