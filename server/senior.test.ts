import { expect, it } from 'vitest';
import { drill, group, playOn, startBattle, startServer, until } from '../test/live';

async function listsOf(player) {
  const before = player.all('B3').length;
  player.send({ code: 'B3:01' }, { code: 'B3:02' });
  await player.catchUp();
  return player
    .all('B3')
    .slice(before)
    .map(({ structures }) => structures);
}

async function atSenior(room, alliance, rank) {
  const player = await room.seat(alliance, rank);
  await player.attempt({ type: 'senior', open: true });
  return player;
}

const work = (id, job, kind = 'gate') => ({ type: 'work', kind, id, work: job });

it("answers the list only while the Senior's window is open", async () => {
  const room = await (await startServer()).openRoom();
  const master = await room.seat(0, 'commander');
  expect(await listsOf(master)).toEqual([]);
  expect(await master.attempt(work(5, 'life'))).toMatch(/window is not open/);
  await master.attempt({ type: 'senior', open: true });
  const [gates, statues] = await listsOf(master);
  expect([gates.length, statues.length]).toEqual([6, 4]);
  expect(gates[4]).toMatchObject({
    type: 277,
    index: 5,
    health: 1_900_000,
    x: 93,
    y: 114,
    alive: true,
  });
  await master.attempt({ type: 'senior', open: false });
  expect(await listsOf(master)).toEqual([]);
});

it.each([
  [0, 'assistant', 10],
  [0, 'ally', 0],
  [0, 'member', 0],
  [1, 'commander', 0],
  [1, 'assistant', 0],
])("shows alliance %i's %s %i structures", async (alliance, rank, shown) => {
  const player = await atSenior(await (await startServer()).openRoom(), alliance, rank);
  const lists = await listsOf(player);
  expect([lists.length, lists.flat().length]).toEqual([2, shown]);
  expect(player.all('offers')).toHaveLength(shown ? 1 : 0);
  expect(await player.attempt(work(5, 'life'))).toEqual(
    shown ? undefined : expect.stringMatching(/^Only/),
  );
});

it('upgrades, repairs and buys back between battles, and the next battle meets that castle', async () => {
  const scenario = drill({
    statuesLock: true,
    structures: [{ kind: 'gate', id: 4, life: 2, destroyed: true }],
  });
  scenario.alliances[1] = {
    ...scenario.alliances[1],
    groups: [group(20, { start: { x: 93, y: 110 } })],
    script: { attacking: [{ when: { second: 0 }, action: 'attack', group: 1, x: 93, y: 114 }] },
  };
  const server = await startServer();
  const room = await server.openRoom(scenario);
  const master = await atSenior(room, 0, 'commander');
  for (const request of [
    work(4, 'buy'),
    work(5, 'life'),
    work(5, 'defence'),
    work(1, 'regen', 'statue'),
  ])
    expect(await master.attempt(request)).toBeUndefined();
  for (const request of [work(4, 'buy'), work(5, 'repair'), work(5, 'regen'), work(9, 'life')])
    expect(await master.attempt(request)).toMatch(/cannot be done/);
  expect(master.last('offers').spent).toEqual({ zen: 18_500_000, jewels: 7 });
  expect((await listsOf(master))[0].map(({ health }) => health).slice(3, 5)).toEqual([
    1_900_000, 2_500_000,
  ]);

  await startBattle(room);
  expect(await master.attempt(work(5, 'life'))).toMatch(/during the battle/);
  await playOn(server, room, 20);
  room.host.ask({ type: 'end' });
  await until(() => master.last('ended'));
  const damaged = (await listsOf(master))[0][4].health;
  expect(damaged).toBeLessThan(2_500_000);

  await room.host.attempt({ type: 'next' });
  expect(room.host.last('view').view.structures[4].health).toBe(damaged);
  expect(room.host.last('view').view.crown).toMatchObject({ progressSeconds: 0, locked: true });
  await startBattle(room);
  await until(() => room.host.last('view').view.players.x.length > 0);
  expect(room.host.last('view').view.structures[4].health).toBe(damaged);

  room.host.ask({ type: 'end' });
  await until(() => master.all('ended').length === 2);
  expect(await master.attempt(work(5, 'repair'))).toBeUndefined();
  expect(master.last('offers').spent.zen).toBe(18_500_000 + 5 * (2_500_000 - damaged) + 1_000_000);
  expect((await listsOf(master))[0][4].health).toBe(2_500_000);
});

it("sells once what is asked twice, and tells nothing of another guild's bill", async () => {
  const room = await (await startServer()).openRoom();
  const [master, enemy] = [
    await atSenior(room, 0, 'commander'),
    await atSenior(room, 1, 'commander'),
  ];
  const request = { ...work(5, 'life'), seen: 0 };
  expect(await master.attempt(request)).toBeUndefined();
  expect(await master.attempt(request)).toMatch(/nothing more was done/);
  expect((await listsOf(master))[0][4].maxHealth).toBe(2_500_000);
  expect(await enemy.attempt(request)).toMatch(/^Only/);
  const seen = master.last('offers').spent.zen;
  expect(await master.attempt({ ...request, seen })).toBeUndefined();
});
