import { join } from 'node:path';
import Database from 'libsql';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../test/bastide';
import { leftBehind } from '../test/database';
import { drill, endBattle, playOn, serverAt, startBattle, startServer, until } from '../test/live';
import { spawnServer } from '../test/served';
import { realSiege, tapInto } from '../test/real-siege';
import { ARRIVAL, order, snapshot } from '../test/game-stream';

/** SQLite fails at its limit on pages as it does on a full disk. */
async function serverWithSmallDisk(options) {
  const exec = vi.spyOn(Database.prototype, 'exec');
  onTestFinished(() => exec.mockRestore());
  const server = await startServer(options);
  const [connection] = exec.mock.contexts;
  const allowPages = (pages) => connection.exec(`PRAGMA max_page_count = ${pages}`);
  return { ...server, fillDisk: () => allowPages(1), freeDisk: () => allowPages(1_000_000) };
}

it('lets people watch on a full disk, says why it takes no order, and loses nothing', async () => {
  const database = join(scratchFolder(), 'rooms.db');
  const logged = [];
  const server = await serverWithSmallDisk({ database, log: (line) => logged.push(line) });
  const room = await server.openRoom();
  const commander = await room.seat(1, 'commander');
  await startBattle(room);
  server.fillDisk();
  await playOn(server, room, 60, commander);
  expect(commander.all('B6')).toHaveLength(21);
  expect(logged).toEqual([expect.stringMatching(/^Room 1 takes no orders/)]);

  await commander.order(40, 20);
  const latecomer = await room.seat(1, 'member');
  const told = { reason: expect.stringMatching(/disk is full/) };
  expect(commander.all('refused')).toMatchObject([told, told]);
  expect(latecomer.all('refused')).toMatchObject([told]);
  expect([latecomer.closedWith, latecomer.ordersInRow()]).toEqual([undefined, []]);
  expect((await server.post({ scenario: drill() })).status).toBe(507);
  await room.host.attempt({ type: 'pause' });
  expect(room.host.last('clock').phase).toBe('paused');
  await room.host.attempt({ type: 'start' });

  server.freeDisk();
  server.clock.now += 1000;
  await commander.order(41, 20);
  await until(() => latecomer.ordersInRow().length > 0);
  expect(latecomer.ordersInRow()).toEqual([41]);
  await endBattle(room);
  const views = (await server.replayFor(room.hostLink)).filter(({ type }) => type === 'view');
  expect(new Set(views.map(({ view }) => view.second))).toEqual(new Set(Array(62).keys()));
});

it('tells one who joins a real room on a full disk why it takes no change', async () => {
  const server = await serverWithSmallDisk({ log: () => {} });
  const room = await server.openRoom(realSiege(), { real: true });
  const tap = await tapInto(server, room.linkOf(1, 'commander'));
  server.fillDisk();
  await tap.feed(ARRIVAL, snapshot(5));
  for (let x = 0; x < 60; x++) await tap.feed(order(0, x));
  await until(() => room.host.last('refused'));
  const latecomer = await room.seat(1, 'member');
  await latecomer.catchUp();
  expect(latecomer.last('refused').reason).toMatch(/disk is full/);
});

it('lets a battle end on a full disk, and stores its end once there is space', async () => {
  const database = join(scratchFolder(), 'rooms.db');
  const server = await serverWithSmallDisk({ database, log: () => {} });
  const room = await server.openRoom(drill({ minutes: 1 }));
  await startBattle(room);
  server.fillDisk();
  await playOn(server, room, 60);
  const { report } = await until(() => room.host.last('ended'));
  expect((await server.askReplay(room.hostLink)).status).toBe(507);
  server.freeDisk();
  await server.close();

  const restarted = await startServer({ database });
  expect((await restarted.replayFor(room.hostLink)).at(-1).report.hash).toBe(report.hash);
});

it.skipIf(process.platform === 'win32')('starts and stops where it can write nothing', async () => {
  const { database, room } = await leftBehind((_, made) => startBattle(made));
  const launcher = ['sh', '-c', 'ulimit -f 0; exec "$@"', 'sh'];
  const server = await spawnServer(['--port', '0', '--database', database], { launcher });
  onTestFinished(() => server.kill());
  const host = await serverAt(server.port).join(room.hostLink);
  await until(() => host.last('view') && host.last('refused'));
  expect(host.last('refused').reason).toMatch(/disk is full/);
  expect(await server.kill('SIGTERM')).toEqual([0, null]);
  expect(server.output()).toMatch(/A change to room 1 is lost, since the disk is full/);
});
