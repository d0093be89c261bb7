import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../test/bastide';
import { ARRIVAL, CHAT, encode, order, SECRET, snapshot } from '../../test/game-stream';
import { startServer, until } from '../../test/live';
import { notesOf, ordersOf, realSiege, say, takeBack, tapInto } from '../../test/real-siege';
import { gameData } from '../../test/siege';
import { compileMap } from '../../src/engine/siege/map/compile';

const ALL = compileMap(gameData, { kind: 'castle' }).structures.filter(({ kind }) =>
  ['gate', 'statue'].includes(kind),
);
const WHOLE = snapshot(5, ALL);
const BREACHED = snapshot(
  5,
  ALL.filter(({ kind, id }) => kind !== 'gate' || id !== 5),
);
const notice = (guild) => encode({ code: 'B2:18', state: 1, guild });
const side = (number) => encode({ code: 'B2:19', side: number });

async function tapped(options) {
  const server = await startServer(options);
  const room = await server.openRoom(realSiege(), { real: true });
  const tap = await tapInto(server, room.linkOf(1, 'commander'));
  const after = (seconds, ...parts) => ((server.clock.now += seconds * 1000), tap.feed(...parts));
  return { server, room, tap, after, member: await room.seat(1, 'member') };
}

it("takes a tap by a real room's commander's link alone, and only the newest", async () => {
  const { server, room, tap, member } = await tapped();
  const drill = await server.openRoom();
  const links = [room.hostLink, room.linkOf(1, 'member'), drill.linkOf(1, 'commander'), 'none'];
  const refused = await Promise.all(links.map((link) => tapInto(server, link)));
  expect(refused.map(({ closedWith }) => closedWith)).toEqual([4005, 4005, 4005, 4001]);
  expect(await tap.attempt({ type: 'close' })).toMatch(/only the game's packets/);
  const newer = await tapInto(server, room.linkOf(1, 'commander'));
  expect(await until(() => tap.closedWith)).toBe(4006);
  await member.catchUp();
  expect(member.last('tap').isConnected).toBe(true);
  newer.socket.close();
  await until(() => !member.last('tap').isConnected);
});

it('runs the script on what the game says, from the start to the end', async () => {
  const { room, after, member } = await tapped();
  await after(0, ARRIVAL, WHOLE);
  expect(member.last('real').isClockLate).toBe(true);
  await after(3, order(1, 50));
  expect(await ordersOf(member)).toEqual(['1 attack 93', '2 attack 50']);
  await after(3, BREACHED);
  expect(await ordersOf(member)).toEqual(['1 wait 94', '2 attack 50']);
  expect(await takeBack(room.host, 'gate-fell')).toMatch(/game said so/);
  await after(3, side(1));
  await after(0, notice('Raiders'));
  await after(3, BREACHED);
  expect(await ordersOf(member)).toEqual(['1 defend 176']);
  await after(3, notice('Raiders'));
  expect(await notesOf(member)).toEqual([
    [0, 'began'],
    [6, 'gate-fell', 5],
    [9, 'crown-captured', true],
    [15, 'ended'],
  ]);
  await after(600, ARRIVAL, WHOLE);
  await until(() => member.last('welcome').round === 2 && member.last('real').isRunning);
  expect(await notesOf(member)).toEqual([[0, 'began']]);
});

it("counts once what a leader and the game both tell, and a third guild's capture leaves our orders", async () => {
  const { room, after, member } = await tapped();
  await room.host.attempt({ type: 'start' });
  await say(room.host, { event: 'gate-fell', id: 5 });
  await after(2, ARRIVAL, BREACHED, encode({ code: 'B2:16', state: 0 }));
  await after(1, notice('Rivals'));
  await after(3, BREACHED);
  expect(await notesOf(member)).toEqual([
    [0, 'began'],
    [0, 'gate-fell', 5],
    [6, 'crown-captured', false],
  ]);
  expect(member.last('real').isClockLate).toBe(false);
  expect(await ordersOf(member)).toEqual(['1 wait 94', '2 wait 80']);
});

it('shows no dots and begins no battle from a feed that has fallen silent', async () => {
  const { server, room, after, member } = await tapped();
  await after(0, ARRIVAL, BREACHED);
  server.clock.now += 60_000;
  await say(room.host, { event: 'ended' });
  expect((await room.seat(1, 'commander')).all('B6')).toEqual([]);
  await room.host.attempt({ type: 'again' });
  await after(1, CHAT);
  expect(await notesOf(member)).toEqual([]);
});

it('keeps the dots with the commander, drops chat, and takes a repeat after a restart for nothing', async () => {
  const database = join(scratchFolder(), 'rooms.db');
  const { server, room, after, member } = await tapped({ database });
  const early = await room.seat(1, 'commander');
  const frames = [];
  for (const { socket } of [early, member]) socket.on('message', (frame) => frames.push(frame));
  const standing = [ARRIVAL, CHAT, BREACHED, order(1, 50), CHAT];
  await after(0, ...standing);
  const late = await Promise.all(
    ['commander', 'assistant', 'ally', 'member'].map((rank) => room.seat(1, rank)),
  );
  await Promise.all([early.catchUp(), member.catchUp()]);
  const codesOf = (player) => ['B6', 'BB', 'B2:13'].filter((code) => player.last(code));
  const [all, gates] = [['B6', 'BB', 'B2:13'], ['B2:13']];
  expect([early, member, ...late].map(codesOf)).toEqual([all, gates, all, gates, gates, gates]);
  await server.close();
  expect(Buffer.concat([...frames, readFileSync(database)]).includes(SECRET)).toBe(false);

  server.clock.now += 90_000;
  const again = await startServer({ database, clock: server.clock });
  await (await tapInto(again, room.linkOf(1, 'commander'))).feed(...standing);
  const back = await again.join(room.linkOf(1, 'member'));
  expect(await notesOf(back)).toHaveLength(2);
  expect(await ordersOf(back)).toEqual(['1 wait 94', '2 wait 81']);
});
