import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MucapReader } from '../src/engine/siege/net/recording/mucap';
import { scratchFolder } from '../test/bastide';
import { startServer, until } from '../test/live';
import { notesOf, ordersOf, realSiege, tapInto } from '../test/real-siege';
import { referencePath, referenceText } from './reference';

const capture = readFileSync(referencePath('samples/openmu/commander.mucap'));
const truth = JSON.parse(referenceText('samples/openmu/truth.json'));
const happened = (kind) => truth.events.filter((event) => event.kind === kind && event.ms > 0);

it('follows a real siege from a tap that filters nothing, and keeps no secret of it', async () => {
  const database = join(scratchFolder(), 'rooms.db');
  const server = await startServer({ database, limits: { messagesPerSecond: 10_000 } });
  const room = await server.openRoom(realSiege(), { real: true });
  const [commander, member] = [await room.seat(1, 'commander'), await room.seat(1, 'member')];
  const frames = [];
  commander.socket.on('message', (frame) => frames.push(frame));
  const tap = await tapInto(server, room.linkOf(1, 'commander'));
  const password = Buffer.from(truth.passwordAsSentHex, 'hex');
  const opened = server.clock.now;
  const sent = [Buffer.from([0xc3, password.length + 2, ...password])];
  await tap.feed(...sent);
  for (const { ms, bytes } of new MucapReader('commander.mucap').push(capture)) {
    server.clock.now = opened + ms;
    sent.push(bytes);
    await tap.feed(bytes);
  }
  await until(() => member.last('clock').phase === 'over');

  const notes = await notesOf(member);
  const falls = happened('gate').filter(({ data }) => data.state === 'destroyed');
  const expected = [
    ...falls.map(({ ms, data }) => [ms, 'gate-fell', data.number]),
    [happened('owner')[0].ms, 'crown-captured', true],
    [happened('siegeState')[0].ms, 'ended'],
  ];
  expect(notes.slice(1).map(([, ...what]) => what)).toEqual(expected.map(([, ...what]) => what));
  // The clock began with the first dots, and a gate that falls out of view is known by the next.
  const began = expected.at(-1)[0] / 1000 - notes.at(-1)[0];
  for (const [index, [ms]] of expected.entries())
    expect(Math.abs(began + notes[index + 1][0] - ms / 1000)).toBeLessThan(4);
  expect((await ordersOf(member))[0]).toMatch(/^1 defend/);
  expect([commander.all('B6').length > 50, member.all('B6')]).toEqual([true, []]);

  await server.close();
  for (const secret of ['SECRETWHISPER', password]) {
    expect(Buffer.concat(sent).includes(secret)).toBe(true);
    expect(Buffer.concat([...frames, readFileSync(database)]).includes(secret)).toBe(false);
  }
});
