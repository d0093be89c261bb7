import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../test/bastide';
import { gameServers } from '../../test/game-stand-ins';
import { ARRIVAL, CHAT, encode, GATE_4, order, snapshot } from '../../test/game-stream';
import { startServer, until } from '../../test/live';
import { ordersOf, realSiege } from '../../test/real-siege';
import { spawnRelay } from '../../test/tap';
import { RoomFeeder } from './room-feeder';
import { readRoomLink } from './room-link';
import { SiegeWatch } from './siege-watch';

const linkTo = (server, room, rank) => `${server.url}#/live/room/${room.linkOf(1, rank)}`;

test('a link is read as it is pasted, and keeps its sub-path', () => {
  const { feedUrl, token } = readRoomLink(
    'Commander: <https://siege.example/app/#/live/room/a-B_1>.',
  );
  expect([feedUrl.href, token]).toEqual(['wss://siege.example/app/api/feed', 'a-B_1']);
  expect(() => readRoomLink('https://siege.example/#/live')).toThrow('whole link');
});

test("a member's orders follow the game, also across a restart of the room's server", async () => {
  const database = join(scratchFolder(), 'rooms.db');
  const server = await startServer({ database });
  const room = await server.openRoom(realSiege(), { real: true });
  const servers = await gameServers();
  const tap = await spawnRelay(servers, '--room', linkTo(server, room, 'commander'));
  onTestFinished(servers.close);
  onTestFinished(tap.stop);
  const member = await room.seat(1, 'member');
  const game = (await servers.logIn(tap.relay)).server;
  await game.send(Buffer.concat([ARRIVAL, CHAT, snapshot(3), order(1, 50)]), [9]);
  await until(async () => (await ordersOf(member)).join() === '1 attack 93,2 attack 50');

  await server.close();
  await game.send(Buffer.concat([snapshot(3, [GATE_4]), order(1, 51)]));
  await until(() => tap.output().includes('keeps trying'));
  const again = await startServer({ database, port: server.port });
  const back = await again.join(room.linkOf(1, 'member'));
  await until(async () => (await ordersOf(back)).join() === '1 wait 94,2 attack 51');
  expect((await tap.status()).room.state).toBe('feeding');
  expect(tap.output() + JSON.stringify(await tap.status())).not.toContain(
    room.linkOf(1, 'commander'),
  );
});

test("a member's link is refused, and a battle that is over does not start the room's", async () => {
  const server = await startServer();
  const room = await server.openRoom(realSiege(), { real: true });
  const watch = new SiegeWatch();
  const feeder = new RoomFeeder(watch);
  onTestFinished(() => feeder.feed());
  const end = encode({ code: 'B2:18', state: 1, guild: 'Holders' });
  watch.take({ type: 'bytes', connection: 1, bytes: Buffer.concat([ARRIVAL, snapshot(3), end]) });

  feeder.feed(linkTo(server, room, 'member'));
  await until(() => feeder.room.state === 'refused');
  expect(feeder.room.text).toContain('commander');

  const commander = await room.seat(1, 'commander');
  feeder.feed(linkTo(server, room, 'commander'));
  await until(() => feeder.room.state === 'feeding');
  watch.take({ type: 'bytes', connection: 1, bytes: encode({ code: 'B2:16', state: 1 }) });
  watch.publish();
  await until(() => commander.last('B2:16'));
  expect([commander.last('B6'), commander.last('clock').phase]).toEqual([undefined, 'waiting']);
});
