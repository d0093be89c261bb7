import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratchFile } from '../test/bastide';
import { leftBehind, rowsOf } from '../test/database';
import { drill, playOn, startBattle, startServer, until } from '../test/live';

const PAGE_BYTES = 4096;

/** Joins, gives an order and plays past a checkpoint. Gives 'plays', or the code that it was closed with. */
async function outcomeIn(server, room) {
  const host = await server.join(room.hostLink);
  await until(() => host.closedWith ?? host.last('view'));
  if (host.closedWith) return host.closedWith;
  const commander = await server.join(room.linkOf(1, 'commander'));
  if (commander.closedWith) return commander.closedWith;
  commander.send({ code: 'B2:1D', group: 0, x: 41, y: 20, order: 2 });
  await until(() => host.closedWith ?? commander.ordersInRow().includes(41));
  if (!host.closedWith) host.ask({ type: 'end' });
  return until(() => host.closedWith ?? (host.last('ended') && 'plays'));
}

it('starts whichever page is zeroed, and turns away with 4004 only the rooms that need it', async () => {
  const rooms = [];
  const { database } = await leftBehind(async (server, first) => {
    rooms.push(first, await server.openRoom());
    for (const room of rooms) {
      await startBattle(room);
      await (await room.seat(1, 'commander')).order(40, 20);
      await playOn(server, room, 25);
    }
  });
  const whole = readFileSync(database);
  const zeroed = (page) =>
    scratchFile('rooms.db', Buffer.from(whole).fill(0, (page - 1) * PAGE_BYTES, page * PAGE_BYTES));
  // The first page says what the file is.
  await expect(startServer({ database: zeroed(1) })).rejects.toThrow(/cannot hold the rooms/);

  const pages = rowsOf(database, `SELECT pageno, pagetype FROM dbstat`);
  const ownPages = new Set(pages.flatMap(([page, type]) => (type === 'overflow' ? [page] : [])));
  const seen = new Set();
  for (let page = 2; page <= whole.length / PAGE_BYTES; page++) {
    const logged = [];
    const server = await startServer({ database: zeroed(page), log: (line) => logged.push(line) });
    const outcomes = await Promise.all(rooms.map((room) => outcomeIn(server, room)));
    const { status } = await server.post({ scenario: drill() });
    await server.close();
    for (const outcome of outcomes) expect(['plays', 4004], `page ${page}`).toContain(outcome);
    for (const line of logged) expect(line, `page ${page}`).toMatch(/cannot be read/);
    if (ownPages.has(page))
      expect([outcomes.includes('plays'), status], `page ${page}`).toEqual([true, 201]);
    seen.add(outcomes.join());
  }
  expect([...seen]).toEqual(expect.arrayContaining(['plays,4004', '4004,plays']));
}, 600_000);
