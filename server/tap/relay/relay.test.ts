import { randomBytes } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import {
  dial,
  gameServers,
  HELLO,
  LOOPBACK,
  standIn,
  until,
  replyNaming,
} from '../../../test/game-stand-ins';
import { isPlainPort } from './address';
import { Relay, MOST_GAME_SERVERS } from './relay';

async function relayTo({ host, port }) {
  const events = [];
  const relay = new Relay({ host, port }, (event) => events.push(event));
  onTestFinished(() => relay.close());
  const problems = () => events.flatMap(({ text }) => text ?? []);
  return { events, problems, at: await relay.listen({ host: LOOPBACK, port: 0 }) };
}

async function playing() {
  const servers = await gameServers();
  onTestFinished(servers.close);
  const relay = await relayTo(servers.connectServer);
  return { servers, ...relay, ...(await servers.logIn(relay.at)) };
}

test("both directions pass untouched, and only the server's is seen", async () => {
  const { client, server, events } = await playing();
  const [down, up] = [randomBytes(3_000_000), randomBytes(300_000)];
  await Promise.all([server.send(down, [1, 70_000, 333]), client.send(up, [9000, 2])]);
  expect((await client.receive(down.length)).equals(down)).toBe(true);
  expect((await server.receive(up.length)).equals(up)).toBe(true);
  expect(Buffer.concat(events.flatMap(({ bytes }) => bytes ?? [])).equals(down)).toBe(true);
});

test('a game port outlasts its connection, and is named again', async () => {
  const { servers, client, server, address, at, problems } = await playing();
  expect(address.port).not.toBe(servers.game.port);
  expect(isPlainPort(address.port)).toBe(false);
  client.socket.end();
  await server.closed;
  const again = await servers.join(address);
  await again.server.send(HELLO);
  expect(await again.client.receive(4)).toEqual(HELLO);
  expect((await servers.logIn(at)).address).toEqual(address);
  expect(problems()).toEqual([]);
});

test("a server's last bytes arrive before it hangs up", async () => {
  const { servers, client, server, problems } = await playing();
  const last = randomBytes(2_000_000);
  server.socket.end(last);
  await client.closed;
  expect(client.received().equals(last)).toBe(true);
  expect(problems()).toEqual([`The game server at ${LOOPBACK}:${servers.game.port} hung up.`]);
});

test('a reset of either end ends the other', async () => {
  const { servers, client, server, address, problems } = await playing();
  client.socket.resetAndDestroy();
  await server.closed;
  expect(problems()).toEqual([]);
  const again = await servers.join(address);
  await again.server.send(HELLO);
  await again.client.receive(4);
  again.server.socket.resetAndDestroy();
  await again.client.closed;
  expect(problems()).toEqual([expect.stringContaining('hung up (connection reset by peer)')]);
});

test('a connect server that is not there, or hangs up unheard, is named', async () => {
  const rude = await standIn(({ socket }) => socket.end());
  const { at, problems } = await relayTo(rude);
  await (
    await dial(at)
  ).closed;
  rude.close();
  await (
    await dial(at)
  ).closed;
  await until(() => problems().length === 2);
  expect(problems()).toEqual([
    `The connect server at ${LOOPBACK}:${rude.port} hung up.`,
    `The connect server at ${LOOPBACK}:${rude.port} cannot be reached (connection refused).`,
  ]);
});

test('a connect server that names ever more game servers gets only so many ports', async () => {
  const named = Array.from({ length: MOST_GAME_SERVERS + 1 }, (_, index) => replyNaming(index + 1));
  const replies = Buffer.concat([...named, named[0]]);
  const connectServer = await standIn(({ socket }) => socket.write(replies));
  onTestFinished(connectServer.close);
  const { at, problems } = await relayTo(connectServer);
  const received = await (await dial(at)).receive(replies.length);
  const replyAt = (index) => received.subarray(22 * index, 22 * (index + 1));
  expect(replyAt(MOST_GAME_SERVERS - 1)).not.toEqual(named[MOST_GAME_SERVERS - 1]);
  expect(replyAt(MOST_GAME_SERVERS)).toEqual(named[MOST_GAME_SERVERS]);
  expect(replyAt(MOST_GAME_SERVERS + 1)).toEqual(replyAt(0));
  expect(problems()).toEqual([expect.stringContaining('unwatched')]);
});
