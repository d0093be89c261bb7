import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { SIMULATOR_VERSION } from '../src/engine/siege/simulator-version';
import { scratchFile, scratchFolder } from '../test/bastide';
import { readBundled } from '../test/data';
import { leftBehind, rewrite, rowsOf } from '../test/database';
import { drill, endBattle, playOn, serverAt, startBattle, startServer, until } from '../test/live';
import { spawnServer } from '../test/served';

it('resumes after a kill in mid-battle with every relayed order, and prints no link', async () => {
  const words = ['--port', '0', '--database', join(scratchFolder(), 'rooms.db')];
  const first = await spawnServer(words);
  onTestFinished(() => first.kill());
  const siege = JSON.stringify({
    ...JSON.parse(await readBundled('siege.json')),
    orderIntervalMs: 0,
  });
  const room = await serverAt(first.port).openRoom(drill({ minutes: 600 }), {
    data: { 'siege.json': siege },
  });
  const [commander, absent] = [await room.seat(1, 'commander'), await room.seat(1, 'member')];
  await absent.attempt({ type: 'map', onMap: false });
  await startBattle(room);
  await until(() => commander.all('B6').length >= 2);
  for (let slot = 0; slot < 7; slot++) await commander.order(40 + slot, 20, slot);
  await first.kill();

  const second = await spawnServer(words);
  onTestFinished(() => second.kill());
  const server = serverAt(second.port);
  const [host, member] = [
    await server.join(room.hostLink),
    await server.join(room.linkOf(1, 'member')),
  ];
  await until(() => member.last('B2:17')?.started && host.last('view'));
  expect(member.ordersInRow().toSorted((a, b) => a - b)).toEqual([40, 41, 42, 43, 44, 45, 46]);
  expect(host.last('view').view.second).toBeGreaterThanOrEqual(3);
  const returned = await server.join(room.linkOf(1, 'member'), absent.last('keys').seat);
  expect(returned.last('seat').onMap).toBe(false);

  await until(() => host.all('view').length >= 3);
  host.ask({ type: 'end' });
  const { report } = await until(() => member.last('ended'));
  const replay = await server.replayFor(room.hostLink);
  expect(replay.at(-1).report.hash).toBe(report.hash);
  const orders = replay.flatMap(({ events = [] }) => events).filter(({ y }) => y === 20);
  expect(orders.map(({ x }) => x)).toEqual([40, 41, 42, 43, 44, 45, 46]);

  expect(await second.kill('SIGTERM')).toEqual([0, null]);
  expect((first.output() + second.output()).trim().split('\n')).toEqual(
    [1, 2].flatMap(() => [
      expect.stringMatching(/^Bastide is at/),
      expect.stringMatching(/rooms.db$/),
    ]),
  );
});

const V1_HOST_LINK = 'v7RoIyqmPO8Sf-Xx2hFCMA';
const v1Database = () => scratchFile('rooms.db', readFileSync('test/fixtures/v1.rooms.db'));
const stampedBy = (version) =>
  `UPDATE states SET state = json_set(state, '$.battle.simulator', ${version})`;

it('takes a battle with no stamp for one of the first simulator', async () => {
  const database = v1Database();
  const server = await startServer({ database });
  const host = await server.join(V1_HOST_LINK);
  expect(host.last('clock').phase).toBe('interrupted');
  await server.close();
  expect(rowsOf(database, `SELECT state ->> '$.battle.simulator' FROM states`)).toEqual([[1]]);
});

it('opens a database of version 1, with its battle and its orders', async () => {
  const database = v1Database();
  rewrite(database, stampedBy(SIMULATOR_VERSION));
  const server = await startServer({ database });
  const host = await server.join(V1_HOST_LINK);
  const { view } = await until(() => host.last('view'));
  expect(host.last('welcome')).toMatchObject({ round: 2, lineup: [1, 0], scenario: { seed: 2 } });
  expect(host.last('clock')).toMatchObject({ phase: 'paused', second: 5 });
  expect(view.markers).toContainEqual({
    alliance: 1,
    group: 1,
    order: 'wait',
    x: 90,
    y: 20,
    builtIn: false,
  });
  expect(view.structures[3].standing).toBe(false);
});

it("fights a version 1 room's battle under its own class and figures", async () => {
  const database = scratchFile('rooms.db', readFileSync('test/fixtures/v1.edited-room.db'));
  const server = await startServer({ database });
  const host = await server.join('MfrBtQ-TXGHvjTUBPJsiyw');
  const { scenario } = host.last('welcome');
  expect(scenario).toMatchObject({ statuesLock: true, ramPercent: 250 });
  expect(scenario.alliances[1].groups).toEqual([
    {
      name: 'Pikes',
      members: [{ class: 'pikes', count: 22 }],
      strength: 150,
      areaSkill: true,
      pets: true,
      teleporters: 10,
      start: { x: 93, y: 100 },
    },
  ]);
  await startBattle({ host });
  await playOn(server, { host }, 5);
  expect(host.last('view').view.players.x).toHaveLength(21 + 22 + 30);
});

async function pauseAfterTenSeconds(server, room) {
  await startBattle(room);
  await playOn(server, room, 10);
  await room.host.attempt({ type: 'pause' });
}

it('shows the commander of a paused battle the last snapshot, as before the restart', async () => {
  let before;
  const { database, room } = await leftBehind(async (...both) => {
    await pauseAfterTenSeconds(...both);
    before = (await both[1].seat(1, 'commander')).last('B6');
  });
  const commander = await (await startServer({ database })).join(room.linkOf(1, 'commander'));
  await until(() => commander.last('B2:17'));
  expect(before.players).toHaveLength(25);
  expect(commander.all('B6')).toEqual([before]);
});

it('goes on from its last checkpoint, and ends as a battle that was never stopped', async () => {
  const firstHalf = async (server, room) => {
    await startBattle(room);
    await (await room.seat(1, 'commander')).order(40, 20);
    await playOn(server, room, 45);
    await (await room.seat(2, 'commander')).order(41, 20);
  };
  const secondHalf = async (server, room) => {
    await playOn(server, room, 10);
    await endBattle(room);
    const { events, strengths } = Object.fromEntries(
      ['events', 'strengths'].map((list) => [
        list,
        room.host.all('history').flatMap((part) => part[list]),
      ]),
    );
    return { events, strengths, replay: await server.replayFor(room.hostLink) };
  };
  const steady = await startServer();
  const unbroken = await steady.openRoom();
  await firstHalf(steady, unbroken);

  const { database, room } = await leftBehind(firstHalf);
  // Only a battle that is fought again from its start would miss this order.
  rewrite(database, 'DELETE FROM orders WHERE tick = 0');
  const server = await startServer({ database });
  const host = await server.join(room.hostLink);
  await until(() => host.last('view'));
  expect(await secondHalf(server, { ...room, host })).toEqual(await secondHalf(steady, unbroken));
});

it('holds a battle from another simulator, with its links and orders, until the host restarts it', async () => {
  const { database, room } = await leftBehind(async (server, made) => {
    await startBattle(made);
    await (await made.seat(1, 'commander')).order(40, 20);
    await playOn(server, made, 25);
  });
  rewrite(database, stampedBy(SIMULATOR_VERSION + 1));
  const held = await startServer({ database });
  const commander = await held.join(room.linkOf(1, 'commander'));
  await commander.order(41, 20);
  expect(commander.last('clock')).toMatchObject({ phase: 'interrupted', second: 25 });
  expect(await commander.attempt({ type: 'again' })).toBe('Only the host does that');
  expect(await (await held.join(room.hostLink)).attempt({ type: 'start' })).toMatch(/^No battle/);
  await held.close();
  expect(rowsOf(database, `SELECT command ->> 'x' FROM orders`)).toEqual([[40]]);

  const server = await startServer({ database });
  const host = await server.join(room.hostLink);
  await host.attempt({ type: 'again' });
  await startBattle({ host });
  expect(host.last('clock').second).toBe(0);
});

it('keeps the report and the replay of a finished battle under another simulator', async () => {
  let before;
  const { database, room } = await leftBehind(async (server, made) => {
    await startBattle(made);
    await playOn(server, made, 5);
    before = [await endBattle(made), await server.replayFor(made.hostLink)];
  });
  rewrite(database, stampedBy(SIMULATOR_VERSION + 1));
  const server = await startServer({ database });
  const { report } = (await server.join(room.hostLink)).last('ended');
  expect([report, await server.replayFor(room.hostLink)]).toEqual(before);
  await server.close();

  rewrite(database, 'DELETE FROM replay_chunks');
  const answer = await (await startServer({ database })).askReplay(room.hostLink);
  expect([answer.status, (await answer.json()).error]).toEqual([
    409,
    expect.stringMatching(/report but no replay/),
  ]);
});

it('counts a paused battle against the limit when its guests return', async () => {
  const { database, room } = await leftBehind(pauseAfterTenSeconds);
  const server = await startServer({ database, limits: { battles: 1 } });
  const other = await server.openRoom();
  await startBattle(other);
  const turnedAway = await server.join(room.hostLink);
  expect(turnedAway.last('refused')?.reason).toMatch(/as many battles/);
  expect(turnedAway.closedWith).toBe(1013);

  other.host.ask({ type: 'end' });
  await until(() => other.host.last('ended'));
  expect((await server.join(room.hostLink)).last('welcome')).toBeDefined();
});

it.each([
  ['game data', `UPDATE rooms SET data_files = '{"siege.json":"{}"}'`, /siege.json: battleMinutes/],
  ['state', `UPDATE states SET state = '{"own'`, /JSON/],
])('refuses a room whose %s it cannot read, and serves the rest', async (_, damage, cause) => {
  const { database, room } = await leftBehind(() => {});
  rewrite(database, damage);
  const logged = [];
  const server = await startServer({ database, log: (line) => logged.push(line) });
  const host = await server.join(room.hostLink);
  expect([host.messages, host.closedWith]).toEqual([[], 4004]);
  expect([...new Set(logged)]).toEqual([expect.stringMatching(cause)]);
  expect(logged[0]).toMatch(/^Room 1 cannot be read/);
  await startBattle(await server.openRoom());
});

it('resumes a room once, though a guest returns while the server is starting', async () => {
  const database = join(scratchFolder(), 'rooms.db');
  const first = await startServer({ database });
  const [slow, room] = [await first.openRoom(), await first.openRoom()];
  for (const each of [slow, room]) await startBattle(each);
  await first.close();
  // The first room lacks a file, and so waits for the server's own.
  rewrite(
    database,
    `UPDATE rooms SET data_files = json_remove(data_files, '$."cycle.json"') WHERE id = 1`,
  );
  let host;
  const readData = async (file) => {
    host = await first.join(room.hostLink);
    return readBundled(file);
  };
  const server = await startServer({ database, port: first.port, readData });
  const other = await server.join(room.hostLink);
  await other.attempt({ type: 'speed', speed: 4 });
  await host.catchUp();
  expect(host.last('clock').speed).toBe(4);
});
