import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../test/bastide';
import { captors, drill, playOn, startServer, until } from '../test/live';

/** The 4th is a Monday. */
const january = (day, hour = 0, minute = 0) => Date.UTC(2027, 0, day, hour, minute);

/** Nobody skips: the calendar alone moves the room. */
async function passInto({ clock }, { host }, state, time) {
  expect(host.last('cycle').until).toBe(time);
  clock.now = time;
  await until(() => host.last('cycle').state === state);
}

/** Two guilds register on Monday, one hands in marks, and its battle begins on Saturday. */
async function weekUpToBattle(database) {
  const scenario = drill({ statuesLock: false, minutes: 2 });
  scenario.alliances[1] = captors();
  const server = await startServer({ database });
  const room = await server.openRoom(scenario, { weekly: true });
  const master = await room.seat(1, 'commander');
  await master.attempt({ type: 'register', alliance: 1, level: 300 });
  await room.host.attempt({ type: 'register', alliance: 2, level: 400 });
  await passInto(server, room, 'idle-2', january(5));
  await passInto(server, room, 'register-mark', january(6));
  await master.attempt({ type: 'marks', alliance: 1, count: 4 });
  await passInto(server, room, 'idle-3', january(7));
  await passInto(server, room, 'notify', january(8));
  expect(room.host.last('cycle')).toMatchObject({ owner: 0, selected: [1] });
  await passInto(server, room, 'ready', january(9, 18));
  expect(room.host.last('clock').phase).toBe('waiting');
  await passInto(server, room, 'start', january(9, 20));
  await until(() => room.host.last('clock').phase === 'running');
  return { server, room };
}

const CLEAN_SLATE = { state: 'register-guild', owner: 1, registrations: [], selected: [] };

it('follows the calendar through a whole week, and on to the battle of the next', async () => {
  const { server, room } = await weekUpToBattle(':memory:');
  const { host } = room;
  await playOn(server, room, 120);
  await until(() => host.last('ended'));
  expect(host.last('ended').report).toMatchObject({ winner: 1, seconds: 120 });
  await passInto(server, room, 'end', january(9, 22));
  await passInto(server, room, 'register-guild', january(9, 22, 5));
  expect(host.last('cycle')).toMatchObject(CLEAN_SLATE);

  await host.attempt({ type: 'register', alliance: 0, level: 300 });
  await passInto(server, room, 'idle-2', january(12));
  await passInto(server, room, 'register-mark', january(13));
  await host.attempt({ type: 'marks', alliance: 0, count: 1 });
  server.clock.now = january(16, 20);
  await until(() => host.last('clock').phase === 'running');
  expect(host.last('welcome')).toMatchObject({ round: 2, lineup: [1, 0] });
});

it("ends the battle that a stopped server left, keeps its capture, and makes up the cycle's end", async () => {
  const database = join(scratchFolder(), 'rooms.db');
  const { server, room } = await weekUpToBattle(database);
  await playOn(server, room, 90);
  await server.close();

  const restarted = await startServer({ database, clock: { now: january(11, 9) } });
  const host = await restarted.join(room.hostLink);
  await until(() => host.last('ended') && host.last('cycle').owner === 1);
  expect(host.last('ended').report).toMatchObject({ winner: 1, seconds: 90 });
  expect(host.last('cycle')).toMatchObject({ ...CLEAN_SLATE, until: january(12) });
  expect(await host.attempt({ type: 'register', alliance: 0, level: 300 })).toBeUndefined();
});
