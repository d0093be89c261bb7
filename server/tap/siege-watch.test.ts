import { expect, test } from 'vitest';
import { ARRIVAL, decode, order, snapshot } from '../../test/game-stream';
import { SiegeWatch } from './siege-watch';

function watching() {
  const watch = new SiegeWatch();
  const frames = [];
  watch.subscribe((packets) => frames.push(packets));
  const ordersIn = (bytes) => decode(bytes).flatMap(({ code, x }) => (code === 'B2:1D' ? x : []));
  return {
    watch,
    sent: () => ordersIn(Buffer.concat(frames)),
    standing: () => ordersIn(watch.login.standing.packets()),
    hear: (connection, ...parts) => {
      watch.take({ type: 'bytes', connection, bytes: Buffer.concat(parts) });
      watch.publish();
    },
  };
}

test('of two clients, the one that has come furthest is shown, and they never mix', () => {
  const { hear, sent, standing } = watching();
  hear(1, ARRIVAL);
  hear(2, ARRIVAL, order(0, 20));
  expect(sent()).toEqual([]);
  hear(2, snapshot(3));
  hear(1, order(1, 10));
  hear(2, order(2, 21));
  expect([sent(), standing()]).toEqual([
    [20, 21],
    [20, 21],
  ]);
});

test('orders outlast a new login, and half a packet does not', () => {
  const { watch, hear, standing } = watching();
  hear(1, order(0, 10), order(1, 11).subarray(0, 5));
  watch.take({ type: 'closed', connection: 1 });
  hear(2, order(2, 12));
  expect(standing()).toEqual([10, 12]);
});

test('after a gap, what looks like a length swallows nothing', () => {
  const { watch, hear, sent } = watching();
  hear(1, order(0, 10).subarray(0, 5));
  watch.take({ type: 'gap', connection: 1 });
  hear(1, Buffer.from([0xc2, 0x7f, 0xff, 1]), order(1, 11));
  expect([sent(), watch.status.problem]).toEqual([[11], expect.stringContaining('fell behind')]);
});
