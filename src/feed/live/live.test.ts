import { afterEach, expect, it, vi } from 'vitest';
import { readAddress } from './address';
import { OrderQueue } from './order-queue';

afterEach(() => vi.useRealTimers());

const order = (group, x) => ({ alliance: 0, group, order: 'attack', x, y: 1 });

it('sends orders more than a second apart, the newest for each group, and tells of one never relayed', () => {
  vi.useFakeTimers({ now: 0 });
  const [sent, lost] = [[], []];
  const queue = new OrderQueue({
    intervalMs: () => 1000,
    send: ({ x }) => sent.push([x, Date.now()]),
    onLost: ({ x }) => lost.push(x),
  });
  for (const given of [order(1, 10), order(2, 20), order(2, 21)]) queue.add(given);
  queue.confirm([order(1, 10)]);
  expect([queue.pending, queue.cooldown.value.ms]).toEqual([[order(2, 21)], 1060]);
  vi.runAllTimers();
  expect(sent).toEqual([
    [10, 0],
    [21, 1060],
  ]);
  expect([lost, queue.pending, queue.cooldown.value]).toEqual([[21], [], undefined]);
});

it.each([
  [' WSS://Siege.example/feed#x ', 'https:', 'wss://siege.example/feed'],
  ['https://siege.example', 'https:', 'wss://siege.example/'],
  ['ws://siege.example:55901', 'http:', 'ws://siege.example:55901/'],
  ['ws://localhost:9', 'https:', 'ws://localhost:9/'],
  ['ws://siege.example', 'https:', 'This page came over HTTPS'],
  ['siege.example:55901', 'http:', 'must start with ws://'],
  ['ws://', 'http:', 'not an address'],
])('reads "%s" on an %s page', (typed, protocol, reading) => {
  expect(String(readAddress(typed, { protocol }))).toContain(reading);
});
