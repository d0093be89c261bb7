import { describe, expect, it } from 'vitest';
import { captors, drill, group, playOn, startBattle, startServer, until } from '../test/live';
import { RANKS } from '../src/engine/siege/net/protocol/audience';

async function battleOf(scenario) {
  const server = await startServer();
  const room = await server.openRoom(scenario);
  return { server, room, play: (seconds, ...players) => playOn(server, room, seconds, ...players) };
}

describe('snapshots', () => {
  it('go every three seconds to the commander alone: B6 of the own side, then BB', async () => {
    const { room, play } = await battleOf();
    const [commander, ...others] = await Promise.all(RANKS.map((rank) => room.seat(1, rank)));
    expect(commander.all('B6')).toEqual([]);
    await startBattle(room);
    await play(10, commander, ...others);

    const snapshots = commander.packets.filter(({ code }) => code === 'B6' || code === 'BB');
    expect(snapshots.map(({ code }) => code).join(' ')).toBe('B6 BB B6 BB B6 BB B6 BB');
    expect(snapshots[0].players).toHaveLength(25);
    expect(snapshots[1].structures.map(({ kind }) => kind[0]).join('')).toBe('ggggggssss');
    expect(snapshots[1].structures[4]).toEqual({ kind: 'gate', x: 93, y: 114 });
    for (const other of others) expect([...other.all('B6'), ...other.all('BB')]).toEqual([]);
  });

  it('hold at most 1,000 players, and only living structures', async () => {
    const scenario = drill({ structures: [{ kind: 'gate', id: 5, destroyed: true }] });
    scenario.alliances[1].groups = [group(700), group(500)];
    const { room, play } = await battleOf(scenario);
    const commander = await room.seat(1, 'commander');
    await startBattle(room);
    await play(5, commander);
    expect(commander.last('B6').players).toHaveLength(1000);
    expect(commander.last('BB').structures).toHaveLength(9);
    expect(commander.all('B2:13')).toContainEqual({ code: 'B2:13', open: true, gateId: 5 });
  });

  it('stop while the commander is off the map, also after reconnecting, and when the battle ends', async () => {
    const { server, room, play } = await battleOf();
    const first = await room.seat(0, 'commander');
    await first.attempt({ type: 'map', onMap: false });
    first.socket.close();
    await startBattle(room);
    const commander = await room.seat(0, 'commander');
    await play(10, commander);
    expect(commander.packets).toEqual([]);

    await commander.attempt({ type: 'map', onMap: true });
    await play(5, commander);
    expect(commander.all('B6')).toHaveLength(2);

    room.host.ask({ type: 'end' });
    await until(() => commander.last('ended'));
    server.clock.now += 60_000;
    await commander.order(1, 20);
    expect(commander.all('B6')).toHaveLength(2);
    expect(commander.ordersInRow()).toEqual([]);
    expect(commander.last('B2:17').started).toBe(false);
    expect(commander.last('B2:18')).toMatchObject({ state: 1, guild: 'Holders' });
  });
});

describe('orders', () => {
  it('reach all of that side on the map, the sender included, and nobody else', async () => {
    const { room } = await battleOf();
    const side = await Promise.all(RANKS.map((rank) => room.seat(1, rank)));
    const outsiders = await Promise.all([
      room.seat(0, 'commander'),
      room.seat(2, 'member'),
      room.seat(1, 'member'),
    ]);
    await outsiders[2].attempt({ type: 'map', onMap: false });
    await startBattle(room);
    await side[0].order(50, 20, 6);
    await Promise.all([...side, ...outsiders].map((player) => player.catchUp()));
    for (const player of side)
      expect(player.last('B2:1D')).toEqual({ code: 'B2:1D', group: 6, x: 50, y: 20, order: 2 });
    for (const player of outsiders) expect(player.ordersInRow()).toEqual([]);
  });

  it('are taken only from the commander, during the battle, and for one of seven groups', async () => {
    const { server, room } = await battleOf();
    const [commander, ...others] = await Promise.all(RANKS.map((rank) => room.seat(1, rank)));
    await commander.order(1, 20);
    await startBattle(room);
    server.clock.now += 1000;
    for (const other of [...others, room.host]) await other.order(2, 20);
    await commander.order(3, 20, 7);
    commander.send({ code: 'B2:1D', group: 0, x: 4, y: 20, order: 3 });
    await commander.order(5, 20);
    expect(commander.ordersInRow()).toEqual([5]);
  });

  it('pass once a second: 999 ms is too soon and restarts nothing, and reconnecting resets nothing', async () => {
    const { server, room } = await battleOf();
    const member = await room.seat(1, 'member');
    const first = await room.seat(1, 'commander');
    await startBattle(room);
    await first.order(1, 20);
    first.socket.close();
    await until(() => room.host.last('presence').present.length === 1);
    server.clock.now += 999;
    const second = await room.seat(1, 'commander');
    await second.order(2, 20);
    server.clock.now += 1;
    await second.order(3, 20);
    await member.catchUp();
    expect(member.ordersInRow()).toEqual([1, 3]);
  });

  it('count an attempt that was not authorised', async () => {
    const { server, room } = await battleOf();
    const commander = await room.seat(1, 'commander');
    await startBattle(room);
    await commander.attempt({ type: 'map', onMap: false });
    await commander.order(1, 20);
    await commander.attempt({ type: 'map', onMap: true });
    await commander.order(2, 20);
    server.clock.now += 1000;
    await commander.order(3, 20);
    expect(commander.ordersInRow()).toEqual([3]);
  });

  it('move the simulated group, are relayed once, and are told to those who come late', async () => {
    const scenario = drill();
    scenario.alliances[1].groups[0].start = { x: 93, y: 90 };
    const { room, play } = await battleOf({
      ...scenario,
      alliances: scenario.alliances.slice(0, 2),
    });
    const commander = await room.seat(1, 'commander');
    await startBattle(room);
    await commander.order(93, 60);
    expect((await room.seat(1, 'member')).ordersInRow(60)).toEqual([93]);
    await play(60, commander);
    const near = commander.last('B6').players.filter(({ x, y }) => Math.hypot(x - 93, y - 60) < 8);
    expect(near.length).toBeGreaterThanOrEqual(20);
    expect(commander.ordersInRow(60)).toEqual([93]);
    expect((await room.seat(1, 'member')).ordersInRow(60)).toEqual([93]);
  });
});

it('lets any defender work a gate, and tells the whole map', async () => {
  const { room, play } = await battleOf();
  const [defender, attacker] = await Promise.all([
    room.seat(0, 'member'),
    room.seat(1, 'commander'),
  ]);
  await startBattle(room);
  attacker.send({ code: 'B2:12', open: true, gateId: 4 });
  defender.send({ code: 'B2:12', open: true, gateId: 1 });
  await Promise.all([attacker.catchUp(), defender.catchUp()]);
  await play(5, attacker, defender);
  expect([attacker.last('B2:12').result, defender.last('B2:12').result]).toEqual([2, 1]);
  const opened = attacker
    .all('B2:13')
    .filter(({ open }) => open)
    .map(({ gateId }) => gateId);
  expect(opened).toContain(1);
  expect(opened).not.toContain(4);
});

it('sends an alliance no enemy position, order or plan, before or after a capture swaps the sides', async () => {
  const wait = (x, y) => [{ when: { second: 0 }, action: 'wait', group: 1, x, y }];
  const { room, play } = await battleOf(
    drill({
      statuesLock: false,
      seed: 987_654,
      alliances: [
        {
          name: 'Holders',
          crest: 'tide',
          groups: [group(7, { name: 'Secret guard' })],
          script: { defending: wait(90, 150), attacking: wait(91, 30) },
        },
        captors(),
      ],
    }),
  );
  const seats = await Promise.all(
    [0, 1].map((alliance) => Promise.all(RANKS.map((rank) => room.seat(alliance, rank)))),
  );
  const orderBoth = (x) =>
    Promise.all(seats.map(([commander], alliance) => commander.order(x, 20 + alliance, 6)));
  await startBattle(room);
  await orderBoth(1);
  await play(90, ...seats.flat());
  expect(seats.map(([commander]) => commander.last('B2:19').side)).toEqual([2, 1]);
  await orderBoth(2);
  await play(15, ...seats.flat());

  const events = room.host.all('history').flatMap((history) => history.events);
  const line = ({ x, y }, slot) => `${slot} ${x} ${y}`;
  seats.forEach((players, alliance) => {
    const given = events.filter((event) => event.kind === 'order' && event.alliance === alliance);
    for (const player of players) {
      const relayed = player.all('B2:1D').map((order) => line(order, order.group + 1));
      expect(relayed.toSorted()).toEqual(given.map((order) => line(order, order.group)).toSorted());
      expect(player.ordersInRow(20 + alliance)).toEqual([1, 2]);
      expect([player.stream.strayBytes, player.stream.skippedPackets]).toEqual([0, 0]);
      expect(new Set(player.messages.map(({ type }) => type))).toEqual(
        new Set(['keys', 'welcome', 'clock', 'seat']),
      );
      expect(player.last('keys').links).toEqual([]);
      expect(player.texts.join()).not.toMatch(
        alliance === 1 ? /Secret guard|"when"|987654/ : /"start"|"when"|987654/,
      );
    }
    for (const player of players.slice(1)) expect(player.all('B6')).toEqual([]);
  });

  // The old defenders never reach the throne room's island, where the captors start.
  const [holders, raiders] = seats.map(([commander]) => commander.all('B6'));
  expect(
    holders.every(({ players }) => players.length === 7 && players.every(({ x }) => x < 160)),
  ).toBe(true);
  expect(raiders.every(({ players }) => players.length === 24)).toBe(true);
  const { players } = room.host.last('view').view;
  expect(players.x).toHaveLength(31);
  expect(room.host.last('welcome').scenario.seed).toBe(987_654);

  room.host.ask({ type: 'end' });
  await until(() => seats.flat().every((player) => player.last('ended')));
  expect(seats[0][3].last('ended').report).toMatchObject({ winner: 1, seconds: 105 });
});

it('leaves starting, pausing and ending to the host, and stops the clock in a pause', async () => {
  const { server, room } = await battleOf();
  const commander = await room.seat(0, 'commander');
  for (const type of ['start', 'pause', 'end', 'skip', 'close'])
    expect(await commander.attempt({ type })).toBe('Only the host does that');
  await startBattle(room);
  server.clock.now += 2000;
  await room.host.attempt({ type: 'pause' });
  server.clock.now += 60_000;
  await room.host.attempt({ type: 'start' });
  expect(room.host.last('clock')).toMatchObject({ phase: 'running', second: 2 });
  await room.host.attempt({ type: 'speed', speed: 16 });
  server.clock.now += 600_000;
  await until(() => commander.last('ended'));
  expect(commander.last('ended').report.seconds).toBe(600);
  expect(commander.all('B6')).toHaveLength(200);
});
