import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../test/bastide';
import { readBundled } from '../test/data';
import { drill, group, Player, playOn, startBattle, startServer, until } from '../test/live';

async function statusOf({ url }, headers) {
  const [response] = await once(get(url, { headers, agent: false }), 'response');
  return response.resume().statusCode;
}

describe('making a room', () => {
  it('needs no key on loopback, and needs it once others can reach the server', async () => {
    expect((await startServer()).key).toBeUndefined();
    const server = await startServer({ publicUrl: 'https://siege.example/' });
    const statusWith = async (key) =>
      (await server.post({ scenario: drill() }, { Authorization: `Bearer ${key}` })).status;
    expect([await statusWith(''), await statusWith('guess'), await statusWith(server.key)]).toEqual(
      [401, 401, 201],
    );
  });

  it("names the problem in a scenario or in the maker's data", async () => {
    const server = await startServer();
    const scenario = drill();
    scenario.alliances[0].groups[0].class = 'dragons';
    await expect(server.openRoom(scenario)).rejects.toThrow(/groups\[0\].class: must be one of/);
    await expect(server.openRoom(drill(), { data: { 'siege.json': '{}' } })).rejects.toThrow(
      /siege.json: battleMinutes/,
    );
    await expect(server.openRoom(drill(), { data: { x: 'x'.repeat(5_000_001) } })).rejects.toThrow(
      /limit of 5 MB/,
    );
  });

  it.each([
    [Array(4000).fill({ paint: 'road', rect: [0, 0, 1, 1] }), /drawing: .*1,?000/],
    [Array(51).fill({ paint: 'road', oval: [0, 0, 255, 255] }), /drawing: .*limit of 50 times/],
    [[{ paint: 'road', polygon: Array(200_000).fill([1, 1]) }], /drawing\[0\].*100/],
  ])('refuses a drawing that would take long to paint (%#)', async (drawing, cause) => {
    const castle = JSON.stringify({
      ...JSON.parse(await readBundled('maps/castle.json')),
      drawing,
    });
    const server = await startServer();
    await expect(
      server.openRoom(drill(), { data: { 'maps/castle.json': castle } }),
    ).rejects.toThrow(cause);
  });

  it('gives up on a room that takes too long to read, and makes others meanwhile', async () => {
    const files = { 'cycle.json': await readBundled('cycle.json') };
    const readData = (file) => (file in files ? new Promise(() => {}) : readBundled(file));
    const hurried = await startServer({ readData, limits: { readRoomSeconds: 0.2 } });
    await expect(hurried.openRoom()).rejects.toThrow(/limit of 0.2 seconds/);

    const server = await startServer({ readData });
    const stuck = server.post({ scenario: drill() }).catch(() => {});
    await startBattle(await server.openRoom(drill(), { data: files }));
    await server.close();
    await stuck;
  });

  it("keeps the maker's data, whatever the server's own becomes", async () => {
    const database = join(scratchFolder(), 'rooms.db');
    const siege = { ...JSON.parse(await readBundled('siege.json')), snapshotSeconds: 5 };
    const first = await startServer({ database });
    const { hostLink, linkOf } = await first.openRoom(drill(), {
      data: { 'siege.json': JSON.stringify(siege) },
    });
    await first.close();
    const server = await startServer({
      database,
      readData: () => Promise.reject(new Error('gone')),
    });
    const room = { host: await server.join(hostLink) };
    const commander = await server.join(linkOf(0, 'commander'));
    await startBattle(room);
    await playOn(server, room, 15, commander);
    expect(commander.all('B6')).toHaveLength(4);
  });
});

it('checks Host and Origin, for pages and sockets', async () => {
  const server = await startServer();
  expect(await statusOf(server, { Host: `localhost:${server.port}` })).toBe(200);
  expect(await statusOf(server, { Host: 'rebound.example' })).toBe(403);
  expect(await statusOf(server, { 'X-Forwarded-For': '192.0.2.1' })).toBe(403);
  expect(
    (await server.post({ scenario: drill() }, { Origin: 'https://other.example' })).status,
  ).toBe(403);
  await expect(Player.connect(server.port, { origin: 'https://other.example' })).rejects.toThrow(
    '403',
  );
  await expect(Player.connect(server.port, { origin: 'null' })).rejects.toThrow('403');

  const proxied = await startServer({ publicUrl: 'https://siege.example/bastide/' });
  expect(await statusOf(proxied, { Host: 'siege.example', 'X-Forwarded-For': '192.0.2.1' })).toBe(
    200,
  );
  await expect(
    Player.connect(proxied.port, { origin: 'https://siege.example' }),
  ).resolves.toBeDefined();
});

it('sends a strict policy and no referrer', async () => {
  const { headers } = await fetch((await startServer()).url);
  expect(headers.get('referrer-policy')).toBe('no-referrer');
  expect(headers.get('content-security-policy')).toMatch(
    /^default-src 'self'; connect-src 'self' ws: wss:;/,
  );
  expect(headers.get('content-security-policy')).not.toMatch(/script-src|unsafe-eval/);
});

it('takes a role from the link alone, and stores no link', async () => {
  const database = join(scratchFolder(), 'rooms.db');
  const server = await startServer({ database });
  const room = await server.openRoom();
  expect((await server.join('A'.repeat(22))).closedWith).toBe(4001);
  const member = await server.join(room.linkOf(1, 'member'), room.linkOf(1, 'commander'));
  expect(await member.attempt({ type: 'join', link: room.hostLink })).toBeDefined();
  expect(member.all('welcome')).toMatchObject([{ role: { rank: 'member', alliance: 1 } }]);

  const links = [room.hostLink, ...room.host.last('keys').links.map(({ link }) => link)];
  expect(new Set(links).size).toBe(13);
  await server.close();
  const stored = readFileSync(database, 'latin1');
  expect(stored).toContain('Raiders');
  for (const link of links) expect(stored).not.toContain(link);
});

describe('limits', () => {
  it('hold for rooms, battles and connections, and a crowd does not lock out the commander', async () => {
    const server = await startServer({
      limits: { rooms: 2, battles: 1, crowdInRoom: 2, connections: 5 },
    });
    const [room, other] = [await server.openRoom(), await server.openRoom()];
    await expect(server.openRoom()).rejects.toThrow(/limit of 2 rooms/);
    await startBattle(room);
    expect(await other.host.attempt({ type: 'start' })).toMatch(/as many battles/);
    await room.seat(0, 'member');
    const turnedAway = await room.seat(0, 'member');
    expect([turnedAway.last('refused').reason, turnedAway.closedWith]).toEqual([
      'The room is full',
      1013,
    ]);
    expect((await room.seat(0, 'commander')).closedWith).toBeUndefined();
    await room.seat(1, 'commander');
    await expect(Player.connect(server.port)).rejects.toThrow('503');

    other.host.ask({ type: 'close' });
    expect(await until(() => other.host.closedWith)).toBe(4002);
    expect((await server.post({ scenario: drill() })).status).toBe(201);
  });

  it('drop a socket that sends too much, too fast, or never joins, and the room goes on', async () => {
    const server = await startServer({ limits: { joinMs: 3000 } });
    const room = await server.openRoom();
    const [large, fast, garbled] = await Promise.all([1, 2, 3].map(() => room.seat(1, 'member')));
    const silent = await Player.connect(server.port);
    large.socket.send(new Uint8Array(256_001));
    fast.send(...Array.from({ length: 200 }, () => ({ code: 'B2:00' })));
    garbled.socket.send(Uint8Array.of(1, 2, 0xc1, 0, 0xc2, 0, 1));
    garbled.socket.send('{"type":');
    await until(
      () => large.closedWith && fast.closedWith && silent.closedWith && garbled.last('refused'),
    );
    expect([large.closedWith, garbled.closedWith]).toEqual([1009, undefined]);
    await startBattle(room);
  });

  it('drop a client that stops reading, while the others miss nothing', async () => {
    const scenario = drill({ minutes: 24 * 60 });
    scenario.alliances[1].groups = [group(1000)];
    scenario.alliances[1].script = {
      attacking: [{ when: { second: 0 }, action: 'wait', group: 1, x: 90, y: 30 }],
    };
    const siege = { ...JSON.parse(await readBundled('siege.json')), snapshotSeconds: 1 };
    const server = await startServer({ limits: { backlogBytes: 100_000 } });
    const room = await server.openRoom(scenario, { data: { 'siege.json': JSON.stringify(siege) } });
    const [stalled, member] = [await room.seat(1, 'commander'), await room.seat(1, 'member')];
    await startBattle(room);
    await until(() => room.host.last('presence').present.length === 2);
    stalled.socket.pause();
    // The system's own buffers take some megabytes before the server sees any backlog.
    while (room.host.last('presence').present.length === 2) await playOn(server, room, 300);
    await (await room.seat(1, 'commander')).order(7, 20);
    await member.catchUp();
    expect(member.ordersInRow()).toEqual([7]);
    stalled.socket.terminate();
  });
});

it('forgets a room that nobody has used for thirty days', async () => {
  const database = join(scratchFolder(), 'rooms.db');
  const first = await startServer({ database });
  const [used, unused] = [await first.openRoom(), await first.openRoom()];
  await first.close();
  const closeCodeAfter = async (days, { hostLink }) => {
    const server = await startServer({
      database,
      clock: { now: first.clock.now + days * 86_400_000 },
    });
    const { closedWith } = await server.join(hostLink);
    await server.close();
    return closedWith;
  };
  expect(await closeCodeAfter(29, used)).toBeUndefined();
  expect(await closeCodeAfter(31, unused)).toBe(4001);
  expect(await closeCodeAfter(31, used)).toBeUndefined();
});

it('leaves alone a database that is in use, or from a newer release', async () => {
  const [busy, newer] = ['busy.db', 'newer.db'].map((name) => join(scratchFolder(), name));
  await startServer({ database: busy });
  await expect(startServer({ database: busy })).rejects.toThrow(/another server is using it/);
  new Database(newer).exec('PRAGMA user_version = 99');
  await expect(startServer({ database: newer })).rejects.toThrow(/newer Bastide/);
});

it('serves a file as it is now, after an edit', async () => {
  const appFolder = scratchFolder();
  writeFileSync(join(appFolder, 'siege.json'), '{}');
  const { url } = await startServer({ appFolder });
  const served = async () => (await fetch(`${url}siege.json`)).text();
  expect(await served()).toBe('{}');
  writeFileSync(join(appFolder, 'siege.json'), '{"longer":true}');
  expect(await served()).toBe('{"longer":true}');
});
