import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

export const LOOPBACK = '127.0.0.1';
export const HELLO = hex('C1 04 00 01');

export function hex(text) {
  return Buffer.from(text.replaceAll(' ', ''), 'hex');
}

/** The connect server's reply that names a game server, which is always on loopback. */
export function replyNaming(port) {
  const reply = Buffer.concat([hex('C1 16 F4 03'), Buffer.alloc(18)]);
  reply.write(LOOPBACK, 4);
  reply.writeUInt16LE(port, 20);
  return reply;
}

export function addressIn(reply) {
  return { host: reply.toString('latin1', 4, 20).split('\0')[0], port: reply.readUInt16LE(20) };
}

export async function until(isDone, what = isDone.toString()) {
  for (const start = Date.now(); !(await isDone()); await sleep(10))
    if (Date.now() - start > 30_000) throw new Error(`Never came true: ${what}`);
}

/** One end of a connection, which keeps all that it receives. */
function endOf(socket) {
  const chunks = [];
  const received = () => Buffer.concat(chunks);
  socket.setNoDelay().on('data', (chunk) => chunks.push(chunk));
  socket.on('error', () => {});
  return {
    socket,
    received,
    closed: new Promise((resolve) => socket.on('close', resolve)),
    receive: (length) => until(() => received().length >= length).then(received),
    /** In pieces of the given sizes, taken in turn. */
    async send(bytes, sizes = [bytes.length]) {
      for (let at = 0, piece = 0; at < bytes.length; piece++) {
        socket.write(bytes.subarray(at, (at += sizes[piece % sizes.length])));
        await nextTurn();
      }
    },
  };
}

export async function standIn(onConnection = (_end) => {}) {
  const ends = [];
  const server = createServer((socket) => {
    ends.push(endOf(socket));
    onConnection(ends.at(-1));
  }).listen(0, LOOPBACK);
  await once(server, 'listening');
  return {
    host: LOOPBACK,
    port: server.address().port,
    ends,
    close: () => {
      server.close();
      for (const { socket } of ends) socket.destroy();
    },
  };
}

export async function dial({ host, port }) {
  const end = endOf(connect({ host, port }));
  await once(end.socket, 'connect');
  return end;
}

/** A connect server that names one game server, and a client that logs in through a relay. */
export async function gameServers(sizes = [5, 1, 9]) {
  const game = await standIn();
  const connectServer = await standIn(({ socket, send }) => {
    socket.write(HELLO);
    socket.on('data', () => send(Buffer.concat([replyNaming(game.port), HELLO]), sizes));
  });
  const join = async (address) => {
    const known = game.ends.length;
    const client = await dial(address);
    await until(() => game.ends.length > known);
    return { address, client, server: game.ends[known] };
  };
  return {
    game,
    connectServer,
    join,
    async logIn(relay) {
      const lobby = await dial(relay);
      await lobby.send(hex('C1 06 F4 03 00 00'));
      const reply = (await lobby.receive(30)).subarray(HELLO.length);
      lobby.socket.end();
      return join(addressIn(reply));
    },
    close: () => [game, connectServer].forEach((it) => it.close()),
  };
}
