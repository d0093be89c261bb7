import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { drill, startBattle, startServer, until } from '../test/live';

const ROUNDS = 100;
const CROWD = 20;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function heapBytes() {
  // Dead buffers are swept in the background, and only the next collection waits for that.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

it('loses no order and keeps no memory while 2,000 clients join, stall and drop', async () => {
  const server = await startServer();
  const room = await server.openRoom(drill({ minutes: 600 }));
  const [commander, steady] = [await room.seat(1, 'commander'), await room.seat(1, 'member')];
  await startBattle(room);
  const link = room.linkOf(1, 'member');
  room.host.socket.removeAllListeners('message');

  let warmBytes;
  for (let round = 0; round < ROUNDS; round++) {
    const crowd = await Promise.all(Array.from({ length: CROWD }, () => server.join(link)));
    const [stalled, dropped, ...rest] = crowd;
    stalled.socket.pause();
    dropped.socket.terminate();
    server.clock.now += 1000;
    await commander.order(round, 20);
    await Promise.all(rest.map((player) => player.catchUp()));
    // Each is told the standing order on joining, and then the new one.
    for (const player of rest)
      expect(player.ordersInRow()).toEqual(round > 0 ? [round - 1, round] : [0]);
    crowd.forEach(({ socket }, index) => (index % 2 ? socket.close() : socket.terminate()));
    await until(() => crowd.every(({ closedWith }) => closedWith));
    if (round === ROUNDS / 5) warmBytes = heapBytes();
  }

  await steady.catchUp();
  expect(steady.ordersInRow()).toEqual([...Array(ROUNDS).keys()]);
  // A connection that was kept would hold several kilobytes.
  expect((heapBytes() - warmBytes) / (0.8 * ROUNDS * CROWD)).toBeLessThan(1500);
});
