import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../test/bastide';
import { drill, playOn, startBattle, startServer, until } from '../test/live';
import { ordersOf, takeBack } from '../test/real-siege';

const drawing = [{ kind: 'note', colour: 'red', points: [[90, 20]], text: 'Here' }];
const call = (index) => ({ type: 'call-phase', part: 'attacking', index });

function phased() {
  const scenario = drill();
  const triggers = [{ second: 0 }, { second: 30 }, { event: 'gate-fell', id: 5 }];
  const names = ['March', 'Regroup', 'Push'];
  Object.assign(scenario.alliances[1], {
    script: {
      attacking: triggers.map((when, at) => ({
        when,
        action: 'wait',
        group: 1,
        x: 70 + at,
        y: 20,
      })),
    },
    phases: { attacking: triggers.map((when, at) => ({ when, name: names[at], drawing })) },
  });
  return scenario;
}

it('runs a phase that is called in a drill once, and keeps the call through a restart', async () => {
  const database = join(scratchFolder(), 'rooms.db');
  const server = await startServer({ database });
  const room = await server.openRoom(phased());
  const [commander, member] = [await room.seat(1, 'commander'), await room.seat(1, 'member')];
  expect(member.last('phase')).toMatchObject({ present: { name: 'March', drawing } });
  expect(await commander.attempt(call(1))).toMatch(/during the battle/);
  await startBattle(room);
  await playOn(server, room, 5);
  expect(await member.attempt(call(1))).toMatch(/^Only/);
  await commander.attempt(call(1));
  await commander.attempt(call(1));
  expect(commander.last('phase')).toMatchObject({ present: { index: 1 }, next: { name: 'Push' } });
  await playOn(server, room, 5, member);
  expect(member.ordersInRow()).toEqual([70, 71]);
  await commander.attempt(call(2));
  await playOn(server, room, 5);
  await server.close();

  const again = await startServer({ database, clock: server.clock });
  const host = await again.join(room.hostLink);
  await until(() => host.last('clock').phase === 'running');
  await playOn(again, { host }, 25);
  const orders = host.all('history').flatMap(({ events }) => events.filter(({ y }) => y === 20));
  expect(orders.map(({ second, x }) => `${second} ${x}`)).toEqual(['0 70', '6 71', '11 72']);
  expect((await again.join(room.linkOf(1, 'member'))).last('phase').present.name).toBe('Push');
});

it('calls a phase in a real room, and takes the call back', async () => {
  const server = await startServer();
  const room = await server.openRoom(phased(), { real: true });
  const { host } = room;
  await host.attempt({ type: 'start' });
  server.clock.now += 30_000;
  await until(() => host.last('phase').present.name === 'Regroup');
  server.clock.now += 1000;
  await host.attempt(call(2));
  await host.attempt(call(2));
  expect(await ordersOf(host)).toEqual(['1 wait 72']);
  expect(host.last('phase').present).toMatchObject({ name: 'Push', drawing });
  expect(host.last('real').fallen).toEqual([]);
  await takeBack(host, 'phase-called');
  expect(await ordersOf(host)).toEqual(['1 wait 71']);
  expect(host.last('phase').present.name).toBe('Regroup');
});
