import assert from 'node:assert';
import fc from 'fast-check';
import { redirected } from '../server/tap/relay/redirect';
import { Relay } from '../server/tap/relay/relay';
import { SiegeWatch } from '../server/tap/siege-watch';
import { MOST_REQUEST_BYTES } from '../src/engine/siege/net/live/requests';
import { gameServers, HELLO, hex, LOOPBACK, replyNaming } from './game-stand-ins';
import { ARRIVAL, CHAT, decode, encode, order, SECRET, snapshot } from './game-stream';

// Run by relay.slow.test.ts, in a process with little memory. No address that these bytes name is dialled.

/** Of processor time. It catches runaway work, and is no benchmark. */
const MOST_SECONDS = 10;
const REPLY_START = hex('C1 16 F4 03');
const REPLY_BYTES = 22;
const LOCAL = { host: LOOPBACK, port: 50_001 };

const counts = { rewritten: 0, untouched: 0, watched: 0, slowestSeconds: 0 };

const byte = fc.oneof(
  fc.nat(255),
  fc.constantFrom(...hex('00 01 03 13 16 17 46 B2 B3 B6 BB C1 C2 C3 C4 F4 FF')),
);
const noise = (maxLength, minLength = 0) =>
  fc.array(byte, { minLength, maxLength, size: 'max' }).map((bytes) => Buffer.from(bytes));
const id = fc.nat(0x7fff);

/** C3 and C4 are the enciphered kinds. */
const framed = fc
  .tuple(fc.constantFrom(0xc1, 0xc2, 0xc3, 0xc4), noise(60, 1))
  .map(([kind, body]) =>
    Buffer.from([kind, ...(kind % 2 ? [body.length + 2] : [0, body.length + 3]), ...body]),
  );
const reply = noise(18, 18).map((address) => Buffer.concat([REPLY_START, address]));
const known = fc.oneof(
  fc.constantFrom(HELLO, replyNaming(55_901), ARRIVAL, order(1, 90), snapshot(40)),
  id.map((gateId) => encode({ code: 'B2:13', open: false, gateId })),
  id.map((npc) => encode({ code: '13', npcs: [{ id: npc, type: 277, x: 67, y: 114 }] })),
  noise(8, 8).map((guild) => Buffer.concat([hex('C1 0D B2 18 01'), guild])),
);
const damaged = fc
  .tuple(known, fc.nat(), byte)
  .map(([bytes, at, value]) => Buffer.from(bytes.with(at % bytes.length, value)));
const streamOf = (piece) => fc.array(piece, { maxLength: 12 }).map((all) => Buffer.concat(all));
const stream = fc.oneof(
  streamOf(fc.oneof(framed, reply, known)),
  streamOf(fc.oneof(framed, reply, known, damaged, noise(30))),
);
const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
const vast = fc.oneof(noise(6, 1), damaged).map((bytes) => Buffer.alloc(2_000_000, bytes));
const vastSizes = fc.array(fc.integer({ min: 500, max: 65_536 }), { minLength: 1 });

function* cut(bytes, pieceSizes) {
  for (let at = 0, turn = 0; at < bytes.length; turn++)
    yield bytes.subarray(at, (at += pieceSizes[turn % pieceSizes.length]));
}

async function throughRewriter(chunks, redirect) {
  const passed = [];
  let held = 0;
  async function* counted() {
    for (const chunk of chunks) {
      held += chunk.length;
      yield chunk;
      assert(held < REPLY_BYTES, `held back ${held} bytes`);
    }
  }
  for await (const chunk of redirected(counted(), redirect)) {
    held -= chunk.length;
    passed.push(Buffer.from(chunk));
  }
  return Buffer.concat(passed);
}

async function checkConnectServer(bytes, pieceSizes) {
  const unwatched = await throughRewriter(cut(bytes, pieceSizes), async (named) => named);
  assert(unwatched.equals(bytes), 'changed a byte with no address to rewrite');
  const passed = await throughRewriter(cut(bytes, pieceSizes), async () => LOCAL);
  assert(passed.equals(await throughRewriter([bytes], async () => LOCAL)), 'depends on the cuts');
  counts[passed.equals(bytes) ? 'untouched' : 'rewritten']++;
  const ours = replyNaming(LOCAL.port);
  for (let at = passed.indexOf(ours); at >= 0; at = passed.indexOf(ours, at + REPLY_BYTES))
    bytes.copy(passed, at + REPLY_START.length, at + REPLY_START.length, at + REPLY_BYTES);
  assert(passed.equals(bytes), "changed a byte outside a reply's address");
}

const watch = new SiegeWatch();
let connection = 0;

/** What viewers are sent of one login. The standing state goes on from each login to the next. */
function watched(chunks) {
  const sent = [];
  const unsubscribe = watch.subscribe((packets) => sent.push(packets));
  connection++;
  for (const bytes of chunks) {
    watch.take({ type: 'bytes', connection, bytes });
    watch.publish();
  }
  watch.take({ type: 'closed', connection });
  unsubscribe();
  const standing = watch.login.standing.packets();
  assert(standing.length < MOST_REQUEST_BYTES, 'the standing state is too large for a room');
  assert.doesNotThrow(() => decode(standing));
  return Buffer.concat(sent);
}

async function checkGameServer(bytes, pieceSizes) {
  const copy = Buffer.from(bytes);
  const sent = watched(cut(copy, pieceSizes));
  assert(copy.equals(bytes), 'wrote to the bytes that it watched');
  assert(sent.equals(watched(cut(bytes, [65_536]))), 'depends on the cuts');
  counts.watched += Number(sent.length > 0);
}

async function checkChat([before, after], pieceSizes) {
  const sent = watched(cut(Buffer.concat([before, CHAT, after]), pieceSizes));
  assert(!sent.includes(SECRET), 'passed on chat');
}

const servers = await gameServers();
const relay = new Relay(servers.connectServer, () => {});
const { address } = await servers.logIn(await relay.listen({ host: LOOPBACK, port: 0 }));

async function checkSockets([down, up], pieceSizes) {
  const { client, server } = await servers.join(address);
  await Promise.all([server.send(down, pieceSizes), client.send(up, pieceSizes)]);
  assert((await client.receive(down.length)).equals(down), "changed the server's bytes");
  assert((await server.receive(up.length)).equals(up), "changed the client's bytes");
  client.socket.end();
}

const everyGate = Buffer.concat(
  Array.from({ length: 0x1_0000 }, (_, gateId) => encode({ code: 'B2:13', open: true, gateId })),
);
const wellFramed = streamOf(fc.oneof(framed, known));

for (const [check, inputs, cuts, numRuns] of [
  [checkConnectServer, stream, sizes, 5000],
  [checkConnectServer, vast, vastSizes, 15],
  [checkGameServer, stream, sizes, 3000],
  [checkGameServer, vast, vastSizes, 15],
  [checkGameServer, fc.constant(everyGate), vastSizes, 1],
  [checkChat, fc.tuple(wellFramed, stream), sizes, 1000],
  [checkSockets, fc.tuple(stream, stream), sizes, 100],
]) {
  const timed = async (input, pieceSizes) => {
    const before = process.cpuUsage();
    await check(input, pieceSizes);
    const seconds = process.cpuUsage(before).user / 1e6;
    counts.slowestSeconds = Math.max(counts.slowestSeconds, seconds);
    assert(seconds < MOST_SECONDS, `took ${seconds} s`);
  };
  await fc.assert(fc.asyncProperty(inputs, cuts, timed), { numRuns, endOnFailure: true });
}
relay.close();
servers.close();
console.log(JSON.stringify({ ...counts, megabytes: process.resourceUsage().maxRSS / 1024 }));
