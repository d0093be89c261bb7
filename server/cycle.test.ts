import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../test/bastide';
import { captors, drill, MONDAY, playOn, startServer, until } from '../test/live';

const DAY_MS = 24 * 3_600_000;

async function skipTo(host, state) {
  while (host.last('cycle').state !== state) {
    const before = host.last('cycle').state;
    host.ask({ type: 'skip' });
    await until(() => host.last('cycle').state !== before);
  }
}

async function roomWithMarks(server, scenario) {
  const room = await server.openRoom(scenario, { weekly: true });
  await room.host.attempt({ type: 'register', alliance: 1, level: 400 });
  await skipTo(room.host, 'register-mark');
  await room.host.attempt({ type: 'marks', alliance: 1, count: 2 });
  return room;
}

it('gives no side to a guild that is not selected, whether it has registered or not', async () => {
  const room = await roomWithMarks(await startServer(), drill());
  const sides = () => room.host.last('view').view.alliances.map(({ side }) => side);
  const unregistered = await room.seat(2, 'member');
  expect(sides()).toEqual([1, 0, 0]);
  await skipTo(room.host, 'notify');
  await room.host.catchUp();
  expect(sides()).toEqual([1, 2, 0]);
  await unregistered.catchUp();
  expect(unregistered.all('B2:19').filter(({ side }) => side !== 0)).toEqual([]);
  expect(unregistered.last('B2:19')).toMatchObject({ side: 0 });
});

it('lets only the right people register and hand in marks, each in its own state', async () => {
  const room = await (await startServer()).openRoom(drill(), { weekly: true });
  const [owner, master, member, ally] = await Promise.all(
    [
      [0, 'commander'],
      [1, 'commander'],
      [1, 'member'],
      [1, 'ally'],
    ].map((seat) => room.seat(...seat)),
  );
  const register = (alliance, level = 200) => ({ type: 'register', alliance, level });
  const marks = (alliance) => ({ type: 'marks', alliance, count: 3 });
  expect(await room.host.attempt({ type: 'start' })).toMatch(/weekly cycle/);
  expect(await owner.attempt(register(0))).toMatch(/owner/);
  expect(await ally.attempt(register(1))).toMatch(/^Only/);
  expect(await master.attempt(register(2))).toMatch(/^Only/);
  expect(await master.attempt(register(1, 199))).toMatch(/level 200/);
  expect(await master.attempt({ ...register(1), members: 19 })).toMatch(/needs 20 members/);
  expect(await master.attempt({ ...register(1), members: 22 })).toBeUndefined();
  expect(await master.attempt(register(1))).toMatch(/already/);
  expect(await member.attempt(marks(1))).toMatch(/not being taken/);

  await skipTo(room.host, 'register-mark');
  expect(await room.host.attempt(register(2))).toMatch(/not open/);
  expect(await room.host.attempt(marks(2))).toMatch(/^Only/);
  expect(await ally.attempt(marks(1))).toMatch(/^Only/);
  expect(await member.attempt(marks(1))).toMatch(/^Only the master/);
  expect(await master.attempt(marks(1))).toBeUndefined();
  await until(() => owner.last('cycle').registrations[0]?.marks === 3);
  expect(owner.last('cycle').registrations).toEqual([
    { alliance: 1, marks: 3, score: 15 + 22 + 50 },
  ]);

  owner.send({ code: 'B2:00' });
  await owner.catchUp();
  expect(owner.last('B2:00')).toMatchObject({
    result: 1,
    state: 3,
    guild: 'Holders',
    secondsLeft: 86_400,
    battleStart: { year: 2027, month: 1, day: 9, hour: 20, minute: 0 },
  });
});

it('runs a week: selection, the battle, a new owner, and a clean slate', async () => {
  const scenario = drill({ statuesLock: false });
  scenario.alliances[1] = captors();
  const server = await startServer();
  const room = await roomWithMarks(server, scenario);
  const [captor, unselected] = await Promise.all([
    room.seat(1, 'commander'),
    room.seat(2, 'commander'),
  ]);
  await skipTo(room.host, 'start');
  await until(() => room.host.last('clock').phase === 'running');
  await unselected.order(1, 20);
  await playOn(server, room, 90, captor, unselected);
  expect(captor.last('B2:19').side).toBe(1);
  expect(unselected.last('B2:19').side).toBe(0);
  expect([...unselected.all('B6'), ...unselected.all('B2:1D')]).toEqual([]);

  room.host.ask({ type: 'end' });
  await until(() => room.host.last('ended'));
  await skipTo(room.host, 'end');
  expect(room.host.last('cycle')).toMatchObject({ owner: 1, selected: [1] });
  await skipTo(room.host, 'register-guild');
  expect(room.host.last('cycle')).toMatchObject({ owner: 1, selected: [], registrations: [] });
  expect(await room.host.attempt({ type: 'register', alliance: 0, level: 300 })).toBeUndefined();
  await skipTo(room.host, 'notify');
  await until(() => room.host.last('welcome').round === 2);
  expect(room.host.last('welcome').lineup).toEqual([1, 0, 2]);
});

describe("after a server has missed the cycle's end", () => {
  async function restartAfter(state, days) {
    const database = join(scratchFolder(), 'rooms.db');
    const first = await startServer({ database });
    const room = await roomWithMarks(first, drill());
    await skipTo(room.host, state);
    await first.close();
    const second = await startServer({ database, clock: { now: MONDAY + days * DAY_MS } });
    return (await second.join(room.hostLink)).last('cycle');
  }
  const kept = [{ alliance: 1, marks: 2 }];

  it('clears all if selected guilds are stored and the schedule is before the next selection', async () => {
    expect(await restartAfter('notify', 3.5)).toMatchObject({
      state: 'register-guild',
      registrations: [],
      selected: [],
    });
  });

  it('keeps the registrations of a cycle that selected nobody', async () => {
    expect(await restartAfter('idle-3', 4.5)).toMatchObject({
      state: 'register-guild',
      registrations: kept,
      selected: [],
    });
  });

  it('clears nothing within the same cycle', async () => {
    expect(await restartAfter('notify', 1.8)).toMatchObject({
      state: 'ready',
      registrations: kept,
      selected: [1],
    });
  });
});

describe('a request that is made twice', () => {
  it('counts marks once, unless it does not say what it has seen', async () => {
    const { host } = await roomWithMarks(await startServer(), drill());
    const marks = { type: 'marks', alliance: 1, count: 5 };
    expect(await host.attempt({ ...marks, seen: 2 })).toBeUndefined();
    expect(await host.attempt({ ...marks, seen: 2 })).toMatch(/nothing more was done/);
    expect(await host.attempt(marks)).toBeUndefined();
    await until(() => host.last('cycle').registrations[0].marks === 12);
  });

  it('skips one state, and never the battle', async () => {
    const { host } = await roomWithMarks(await startServer(), drill());
    await skipTo(host, 'notify');
    expect(await host.attempt({ type: 'skip', seen: 'idle-3' })).toMatch(/nothing more was done/);
    await skipTo(host, 'start');
    expect(await host.attempt({ type: 'skip' })).toMatch(/cannot be skipped/);
    await until(() => host.last('clock').phase === 'running');
    expect(await host.attempt({ type: 'skip', seen: 'start' })).toMatch(/cannot be skipped/);
    expect([host.last('cycle').state, host.all('ended')]).toEqual(['start', []]);
  });
});
