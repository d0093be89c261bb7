import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SiegeFilter } from '../src/engine/siege/net/protocol/siege-filter';
import { scratchFolder } from '../test/bastide';
import {
  addressIn,
  dial,
  gameServers,
  hex,
  replyNaming,
  standIn,
  until,
} from '../test/game-stand-ins';
import { decode } from '../test/game-stream';
import { spawnRelay, spawnTap } from '../test/tap';
import { referencePath, referenceText } from './reference';

const stream = readFileSync(referencePath('samples/openmu/commander.bin'));
const capture = referenceText('samples/openmu/commander.mucap');
const { exchanges } = JSON.parse(referenceText('samples/openmu/connect.json'));
const password = hex(JSON.parse(referenceText('samples/openmu/truth.json')).passwordAsSentHex);
const login = hex(capture.split('\n')[2].split(';')[3].trim());
const siege = Buffer.from(new SiegeFilter().push(stream));
const CUTS = [1, 2, 3, 250, 5, 31, 1, 1000, 7];

async function expectSiegeAlone(tap, viewer) {
  await until(() => viewer.received().length >= siege.length);
  expect(decode(viewer.received())).toEqual(decode(siege));
  const late = await tap.view();
  await until(() => late.received().length > 0);
  expect(decode(late.received()).filter(({ code }) => code === 'B2:1D')).toHaveLength(2);
  const told = Buffer.from(tap.output() + JSON.stringify(await tap.status()));
  for (const secret of ['SECRETWHISPER', password]) {
    expect(Buffer.concat([stream, login]).includes(secret)).toBe(true);
    expect(Buffer.concat([viewer.received(), late.received(), told]).includes(secret)).toBe(false);
  }
}

test.each(exchanges)('the exchange with $client changes in one reply', async ({ reads }) => {
  const game = await standIn();
  const connectServer = await standIn();
  const tap = await spawnRelay({ connectServer });
  onTestFinished(game.close);
  onTestFinished(connectServer.close);
  onTestFinished(tap.stop);
  const client = await dial(tap.relay);
  await until(() => connectServer.ends.length > 0);
  const [server] = connectServer.ends;
  for (const read of reads) {
    const bytes = hex(read.hex);
    const isReply = read.hex.startsWith('C1 16 F4 03');
    if (isReply) replyNaming(game.port).copy(bytes);
    const [from, to] = read.toServer ? [client, server] : [server, client];
    const before = to.received().length;
    await from.send(bytes, [1]);
    const passed = (await to.receive(before + bytes.length)).subarray(before);
    expect(passed.subarray(isReply ? 22 : 0)).toEqual(bytes.subarray(isReply ? 22 : 0));
    if (!isReply) continue;
    expect(addressIn(passed).port).not.toBe(game.port);
    await dial(addressIn(passed));
    await until(() => game.ends.length === 1);
  }
});

test('a real stream reaches the client whole, and a viewer without chat or password', async () => {
  const servers = await gameServers();
  const tap = await spawnRelay(servers);
  onTestFinished(servers.close);
  onTestFinished(tap.stop);
  const viewer = await tap.view();
  const { client, server } = await servers.logIn(tap.relay);
  await Promise.all([client.send(login, CUTS), server.send(stream, CUTS)]);
  expect((await client.receive(stream.length)).equals(stream)).toBe(true);
  expect(await server.receive(login.length)).toEqual(login);
  await expectSiegeAlone(tap, viewer);
});

test('a real archive, written in two parts and cut anywhere, gives the same feed', async () => {
  const folder = scratchFolder();
  const tap = await spawnTap(['--follow', folder]);
  onTestFinished(tap.stop);
  const viewer = await tap.view();
  const [start, ...lines] = capture.split(/(?<=\n)/);
  for (const [number, part] of [lines.slice(0, 700), lines.slice(700)].entries()) {
    for (const piece of (start + part.join('')).match(/[^]{1,17011}/g)) {
      appendFileSync(join(folder, `part-00${number}.mucap`), piece);
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
  }
  await expectSiegeAlone(tap, viewer);
});
