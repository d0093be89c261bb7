import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bastide, scratchFile, scratchFolder } from '../../test/bastide';
import { gameServers, standIn, until } from '../../test/game-stand-ins';
import { ARRIVAL, CHAT, decode, mucapLine, order, SECRET, snapshot } from '../../test/game-stream';
import { spawnRelay, spawnTap } from '../../test/tap';
import { listenAddress } from './tap/addresses';

const START = '1/2/2027 8:00:00 PM\r\n';

async function relaying() {
  const servers = await gameServers();
  const tap = await spawnRelay(servers);
  onTestFinished(servers.close);
  onTestFinished(tap.stop);
  return { servers, tap };
}

async function following(folder) {
  const tap = await spawnTap(['--follow', folder]);
  onTestFinished(tap.stop);
  return tap;
}

test('a siege passes through each step, and only its packets reach a viewer', async () => {
  const { servers, tap } = await relaying();
  const early = await tap.view();
  await tap.reach('waiting');
  const { client, server } = await servers.logIn(tap.relay);
  await tap.reach('connected');
  await client.send(order(6, 1));
  early.socket.send(order(5, 1));
  await server.send(Buffer.concat([CHAT, ARRIVAL, CHAT]), [3, 1, 17]);
  await tap.reach('on-map');
  const battle = Buffer.concat([order(0, 80), order(0, 81), snapshot(3)]);
  await server.send(battle, [7]);
  await tap.reach('in-battle');
  const siege = Buffer.concat([ARRIVAL, battle]);
  await expect.poll(early.received).toEqual(siege);
  const late = await tap.view();
  await expect.poll(late.received).toEqual(Buffer.concat([ARRIVAL, snapshot(3), order(0, 81)]));
  expect(server.received()).toEqual(order(6, 1));

  await expect(tap.view({ origin: 'https://elsewhere.example' })).rejects.toThrow('403');
  await expect(tap.view({ headers: { Host: 'elsewhere.example' } })).rejects.toThrow('403');

  server.socket.end();
  await tap.reach('waiting');
  await until(() => tap.output().includes(`game server at 127.0.0.1:${servers.game.port} hung up`));
  expect(tap.output()).not.toContain(SECRET);
});

test('the game goes on while the watcher hangs, and after it dies', async () => {
  const { servers, tap } = await relaying();
  const { client, server } = await servers.logIn(tap.relay);
  const watcher = tap.watcherPid();
  process.kill(watcher, 'SIGSTOP');
  const flood = Buffer.concat(Array.from({ length: 500_000 }, () => CHAT));
  try {
    await server.send(flood);
    await until(() => client.socket.bytesRead === flood.length);
  } finally {
    process.kill(watcher, 'SIGKILL');
  }
  await until(() => tap.output().includes('began again'));
  await until(
    async () => (await server.send(snapshot(2)), (await tap.status()).step === 'in-battle'),
  );
  expect(client.socket.destroyed).toBe(false);
});

test('an archive is followed as its parts grow and appear, and into the next login', async () => {
  const folder = scratchFolder();
  const tap = await following(folder);
  expect((await tap.status()).problem).toContain('holds no capture yet');
  const viewer = await tap.view();
  const orders = () => decode(viewer.received()).map(({ x }) => x);
  const part = (login, number) => {
    mkdirSync(join(folder, login), { recursive: true });
    return join(folder, login, `part-00${number}.mucap`);
  };
  const line = mucapLine(3, order(0, 2));
  const first =
    START + mucapLine(1, order(0, 1)) + mucapLine(2, CHAT) + mucapLine(2, order(0, 9), true);
  writeFileSync(part('a', 0), first + line.slice(0, 25));
  await until(() => orders().length === 1);
  appendFileSync(part('a', 0), line.slice(25));
  writeFileSync(part('a', 1), START + mucapLine(4, order(0, 3)));
  await until(() => orders().length === 3);
  writeFileSync(part('b', 0), START + mucapLine(1, order(1, 4)));
  await until(() => orders().length === 4);
  appendFileSync(part('a', 1), mucapLine(5, order(0, 8)));
  appendFileSync(part('b', 0), mucapLine(2, order(1, 5)));
  await until(() => orders().length === 5);
  expect(orders()).toEqual([1, 2, 3, 4, 5]);
  expect(viewer.received().includes(SECRET)).toBe(false);
  expect((await tap.status()).problem).toBeUndefined();
});

test.each(['0.0.0.0:44405', '192.168.0.2:44405', '[::]:44405', '127.example:44405', ':44405'])(
  'the relay will not listen on %s',
  (address) => expect(() => listenAddress(address)).toThrow('loopback'),
);

test('what cannot work is refused with its cause', async () => {
  const taken = await standIn();
  onTestFinished(taken.close);
  const noCapture = join(scratchFile('part-000.mucap', 'name,class\nKnight 3,knight\n'), '..');
  const relay = ['127.0.0.1:1', '--listen'];
  const cases = [
    [[], 'needs either'],
    [['127.0.0.1'], 'must be HOST:PORT'],
    [['127.0.0.1:44405', '--listen', 'localhost:44405'], "relay's own address"],
    [[...relay, `127.0.0.1:${taken.port}`], 'cannot listen (address already in use)'],
    [[...relay, '127.0.0.1:0', '--port', `${taken.port}`], 'the page (address already in use)'],
    [[...relay, '127.0.0.1:0', '--room', 'abc'], "the commander's whole link"],
    [['--follow', join(noCapture, 'gone')], 'no such file or directory'],
    [['--follow', join(noCapture, 'part-000.mucap')], 'not a directory'],
    [['--follow', noCapture], 'part-000.mucap: is no capture'],
  ] as const;
  for (const [words, cause] of cases) {
    const { status, stderr } = bastide('tap', ...words);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  }
});
