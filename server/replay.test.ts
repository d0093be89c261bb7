import { expect, it } from 'vitest';
import { drill, endBattle, group, playOn, startBattle, startServer } from '../test/live';

it('serves a member what happened in the battle, and nothing that was only planned', async () => {
  const scenario = drill({ seed: 987_654, structures: [{ kind: 'gate', id: 5, defence: 2 }] });
  const line = (second, x) => ({ when: { second }, action: 'wait', group: 1, x, y: 20 });
  scenario.alliances[1].script = { attacking: [line(1, 77), line(300, 78)] };
  scenario.alliances[1].groups = [group(25, { strength: 731 })];
  const server = await startServer();
  const room = await server.openRoom(scenario);
  const link = room.linkOf(0, 'member');
  await startBattle(room);
  await playOn(server, room, 25);
  expect((await server.askReplay(link)).status).toBe(409);
  await endBattle(room);

  const replay = await server.replayFor(link);
  const sent = (type) =>
    room.host.texts.map((text) => JSON.parse(text)).filter((it) => it.type === type);
  const views = replay.filter(({ type }) => type === 'view');
  expect(views.map(({ view }) => view.second)).toEqual([...Array(26).keys(), 25]);
  const lastView = sent('view').at(-1);
  // Where a group is heading is a plan, and only the host is shown it.
  for (const one of lastView.view.alliances.flatMap(({ groups }) => groups)) delete one.way;
  expect([views.at(-1), replay.at(-1)]).toEqual([lastView, sent('ended')[0]]);
  const events = replay.flatMap((message) => message.events ?? []);
  expect(events).toEqual(sent('history').flatMap((history) => history.events));
  expect(events.filter(({ y }) => y === 20).map(({ x }) => x)).toEqual([77]);
  expect(replay[0].scenario.alliances[1].groups).toMatchObject([{ members: [{ count: 25 }] }]);
  expect(JSON.stringify(replay)).not.toMatch(/"when"|987654|:731\b|"defence":2/);

  await room.host.attempt({ type: 'again' });
  await startBattle(room);
  await endBattle(room);
  expect((await server.replayFor(link)).filter(({ type }) => type === 'ended')).toHaveLength(1);
});

it('gives two rooms of one scenario the same first seed, and unrelated ones after it', async () => {
  const server = await startServer();
  const seedsOfRoom = async () => {
    const room = await server.openRoom(drill({ seed: 7 }));
    const first = room.host.last('welcome').scenario.seed;
    await startBattle(room);
    await endBattle(room);
    await room.host.attempt({ type: 'again' });
    return [first, room.host.last('welcome').scenario.seed];
  };
  const [one, other] = [await seedsOfRoom(), await seedsOfRoom()];
  expect([one[0], other[0]]).toEqual([7, 7]);
  expect(one[1]).not.toBe(other[1]);
});
