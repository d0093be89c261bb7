import { expect, it } from 'vitest';
import { readMessage } from '../src/engine/siege/net/live/messages';
import { unpackChunk } from '../src/engine/siege/net/recording/chunk';
import { withOwnNames } from '../src/engine/siege/net/recording/own-names';
import { readRecording } from '../src/engine/siege/net/recording/recording-file';
import { playerNames } from '../src/engine/siege/parties';
import { playerTallies } from '../src/engine/siege/roster/tallies';
import { drill, endBattle, playOn, startBattle, startServer } from '../test/live';

it("players' names reach their own alliance, and no other: not in the room, its report or its replay", async () => {
  const scenario = drill({
    builds: [{ name: 'Secret build', class: 'knight', minDamage: 90_000, maxDamage: 90_000 }],
  });
  const start = { x: 93, y: 100 };
  const members = [
    { class: 'support-elf', name: 'Secret healer', job: 'stone', party: 2 },
    { class: 'knight', name: 'Secret slayer', build: 'Secret build', party: 1 },
    { class: 'elf', name: 'Secret sleeper', absent: true },
  ];
  scenario.alliances[1].groups = [{ name: 'Ram', members, start }];
  scenario.alliances[0].groups = [{ name: 'Prey', size: 3, class: 'support-elf', start }];
  const hold = [{ when: { second: 0 }, action: 'defend', group: 1, ...start }];
  scenario.alliances[0].script = { defending: hold };
  scenario.alliances[1].script = { attacking: hold };
  const server = await startServer();
  const room = await server.openRoom(scenario);
  const [own, ...others] = await Promise.all([
    room.seat(1, 'member'),
    room.seat(0, 'commander'),
    room.seat(2, 'member'),
  ]);
  await startBattle(room);
  await playOn(server, room, 20);
  await endBattle(room);
  await Promise.all([own, ...others].map((player) => player.catchUp()));

  const { groups } = own.last('welcome').scenario.alliances[1];
  const { kills, ...report } = own.last('ended').report.alliances[1];
  expect(kills).toBeGreaterThan(0);
  expect(playerTallies(report, groups, 5)).toMatchObject([
    { name: 'Secret slayer', kills },
    { name: 'Secret healer', kills: 0 },
  ]);
  for (const other of others) {
    expect(other.last('ended')).toBeDefined();
    expect(other.texts.join()).not.toContain('Secret');
  }
  const replay = JSON.stringify(await server.replayFor(room.linkOf(2, 'member')));
  expect(replay).toContain('Ram');
  expect(replay).not.toContain('Secret');

  const file = await (await server.askReplay(room.linkOf(1, 'member'))).arrayBuffer();
  const { chunks } = readRecording('The replay', new Uint8Array(file));
  const [welcome] = unpackChunk(withOwnNames(chunks, { alliance: 1, groups })[0]);
  const { alliances } = readMessage(Buffer.from(welcome.bytes).toString()).scenario;
  expect(playerNames(alliances, 5).slice(2, 5)).toEqual([
    undefined,
    'Secret slayer',
    'Secret healer',
  ]);
});
