import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../test/bastide';
import { drill, startServer, until } from '../../test/live';
import { ordersOf, realSiege, say, takeBack } from '../../test/real-siege';

const GATE_5 = { event: 'gate-fell', id: 5 };

async function night(options) {
  const server = await startServer(options);
  const room = await server.openRoom(realSiege(), { real: true });
  return { server, room, host: room.host, member: await room.seat(1, 'member') };
}

it("moves a member's orders on the clock and on a leader's word, and takes that back", async () => {
  const { server, host, member } = await night();
  expect(await ordersOf(member)).toEqual(['1 attack 93', '2 wait 80']);
  expect(await say(host, GATE_5)).toBe('Start the clock first');
  await host.attempt({ type: 'start' });
  server.clock.now += 60_000;
  await until(() => member.last('real').markers[1].x === 81);

  await say(host, GATE_5);
  await say(host, GATE_5);
  expect(await ordersOf(member)).toEqual(['1 wait 94', '2 wait 81']);
  expect(member.last('real').notes.map(({ second }) => second)).toEqual([0, 60]);
  expect(member.last('real').awaited).toMatchObject([{ group: 1, x: 94 }]);
  await say(host, { event: 'arrived', group: 1, x: 94, y: 130 });
  expect(await ordersOf(member)).toEqual(['1 attack 95', '2 wait 81']);

  await takeBack(host, 'arrived');
  await takeBack(host, 'gate-fell');
  expect(await ordersOf(member)).toEqual(['1 attack 93', '2 wait 81']);
  expect(member.last('real').fallen).toEqual([]);
  expect(member.last('history').whole).toBe(true);
  expect(member.last('history').events.map(({ kind }) => kind)).toEqual(Array(3).fill('order'));
});

it("follows the other part of the script after a capture, and a commander's own order", async () => {
  const { server, room, host, member } = await night();
  await host.attempt({ type: 'start' });
  server.clock.now += 5000;
  await say(host, { event: 'crown-captured', isOurs: true });
  expect(await ordersOf(member)).toEqual(['1 defend 176']);
  expect(member.last('real').levers).toEqual([{ action: 'close', gate: 1 }]);
  await member.order(10, 20, 1);
  await (await room.seat(1, 'assistant')).order(11, 20, 1);
  expect(await ordersOf(member)).toEqual(['1 defend 176']);
  await (await room.seat(1, 'commander')).order(12, 20, 1);
  expect(await ordersOf(member)).toEqual(['1 defend 176', '2 wait 12']);
});

it('keeps its clock and its events through a restart, and runs on past the length of a rehearsal', async () => {
  const database = join(scratchFolder(), 'rooms.db');
  const { server, room, host } = await night({ database });
  await host.attempt({ type: 'start' });
  await say(host, GATE_5);
  await server.close();
  server.clock.now += 3_600_000;
  const again = await startServer({ database, clock: server.clock });
  const member = await again.join(room.linkOf(1, 'member'));
  expect(member.last('clock')).toMatchObject({ phase: 'running', second: 3600 });
  expect(await ordersOf(member)).toEqual(['1 wait 94', '2 wait 81']);
});

it('sets its clock, ends, and clears itself for the next siege', async () => {
  const { server, host, member } = await night();
  await host.attempt({ type: 'set-clock', second: 90 });
  expect(await ordersOf(member)).toEqual(['1 attack 93', '2 wait 81']);
  await host.attempt({ type: 'set-clock', second: 30 });
  expect(await ordersOf(member)).toEqual(['1 attack 93', '2 wait 80']);
  expect(member.last('welcome').round).toBe(2);
  expect(await host.attempt({ type: 'again' })).toBe('The battle is not over');
  await say(host, { event: 'ended' });
  server.clock.now += 60_000;
  expect(await say(host, GATE_5)).toBe('The battle is over');
  expect(await ordersOf(member)).toEqual(['1 attack 93', '2 wait 80']);
  expect(member.last('clock')).toMatchObject({ phase: 'over', second: 30 });
  expect(member.last('history').events).toEqual([
    { kind: 'battle-ended', second: 30, alliance: 0 },
  ]);
  expect(await host.attempt({ type: 'again', seen: 2 })).toBeUndefined();
  expect(await host.attempt({ type: 'again', seen: 2 })).toMatch(/changed just before/);
  expect(host.last('real').notes).toEqual([]);
});

it('refuses what cannot be, and those who do not lead', async () => {
  const { server, room, host, member } = await night();
  const assistant = await room.seat(1, 'assistant');
  expect(host.last('keys').links.map(({ alliance }) => alliance)).toEqual([1, 1, 1, 1]);
  expect(await member.attempt({ type: 'start' })).toMatch(/^Only/);
  expect(await assistant.attempt({ type: 'start' })).toBeUndefined();
  expect(await say(member, GATE_5)).toMatch(/^Only/);
  expect(await say(host, { event: 'gate-fell', id: 9 })).toBe('There is no gate 9');
  expect(await say(host, { event: 'arrived', group: 3, x: 1, y: 1 })).toBe('There is no group 3');
  expect(await assistant.attempt({ type: 'close' })).toMatch(/^Only the host/);
  expect(await host.attempt({ type: 'pause' })).toMatch(/simulates nothing/);
  expect((await server.askReplay(room.hostLink)).status).toBe(409);
  expect(await say((await server.openRoom()).host, GATE_5)).toMatch(/is a drill/);
  await expect(server.openRoom(drill(), { real: true, weekly: true })).rejects.toThrow(/both/);
  await expect(server.openRoom(drill(), { real: true, alliance: 3 })).rejects.toThrow(/lacks/);
});
