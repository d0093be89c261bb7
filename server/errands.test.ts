import { expect, it } from 'vitest';
import { playOn, startBattle, startServer, until } from '../test/live';

const fire = (catapult, more) => ({
  type: 'errand',
  command: { action: 'catapult', group: 1, catapult, zone: 2, ...more },
});
const errandsOf = (player) => player.last('errands')?.errands.map(({ command }) => command) ?? [];

it("a commander's catapult order reaches the simulator and the own side, and no other", async () => {
  const server = await startServer();
  const room = await server.openRoom();
  const [commander, member, rival] = await Promise.all([
    room.seat(1, 'commander'),
    room.seat(1, 'member'),
    room.seat(2, 'member'),
  ]);
  await startBattle(room);
  const { command } = fire(2, { group: 2 });
  expect(await commander.attempt({ type: 'errand', command })).toBeUndefined();
  await playOn(server, room, 5, member, rival);
  expect(room.host.all('history').flatMap(({ events }) => events)).toContainEqual(
    expect.objectContaining({ kind: 'catapult-ordered', alliance: 1, group: 2, catapult: 2 }),
  );
  expect(errandsOf(member)).toContainEqual(command);
  expect(rival.all('errands').flatMap(({ errands }) => errands)).not.toContainEqual(
    expect.objectContaining({ alliance: 1 }),
  );
  const latecomer = await room.seat(1, 'member');
  await until(() => errandsOf(latecomer).some(({ group }) => group === 2));

  await room.host.attempt({ type: 'pause' });
  await commander.attempt({ type: 'errand', command: { action: 'cease-fire', group: 2 } });
  expect(errandsOf(commander)).not.toContainEqual(command);
});

it('an order that cannot be obeyed is refused with its reason', async () => {
  const room = await (await startServer()).openRoom();
  const [commander, member] = await Promise.all([
    room.seat(1, 'commander'),
    room.seat(1, 'member'),
  ]);
  expect(await commander.attempt(fire(1))).toMatch(/during the battle/);
  await startBattle(room);
  expect(await member.attempt(fire(1))).toMatch(/Only a commander/);
  expect(await commander.attempt(fire(3))).toBe('Only defenders work catapult 3');
  expect(await commander.attempt(fire(9))).toBe('This map has no catapult 9');
  expect(await commander.attempt(fire(1, { zone: 5 }))).toBe('Catapult 1 has only 4 zones');
  expect(await commander.attempt(fire(1, { group: 3 }))).toBe('There is no group 3');
  expect(await commander.attempt(fire(1))).toBeUndefined();
  expect(await commander.attempt(fire(2))).toMatch(/too soon/);
});
