import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { API } from '../src/engine/siege/net/live/api';
import type { MessageOf } from '../src/engine/siege/net/live/messages';
import { fromClient } from '../src/engine/siege/net/protocol/codec';
import { formatNumber } from '../src/engine/words';
import { spawnServer } from '../test/served';
import { example } from '../test/siege';
import { ms, type Row } from './measure';

const CLIENTS = 1000;
const WARM_UP_ORDERS = 10;
const ORDERS = 100;
/** Three relays take turns, so each gets an order a little over once a second, under the same load. */
const TURN_MS = 370;
/** No script or built-in commander puts a marker in this row. */
const ROW = 3;

type Sink = (bytes: Uint8Array) => void;
type Connect = (index: number, onBytes: Sink) => Promise<Sink>;
type Cleanups = (() => unknown)[];

interface Relay {
  order(turn: number): void;
  delays: number[];
}

/** The first client sends. A delay runs from its send to one client's receipt. */
async function relayOf(connect: Connect): Promise<Relay> {
  const sentAt: number[] = [];
  const delays: number[] = [];
  const onBytes = (bytes: Uint8Array): void => {
    const [, , , subCode, , turn = 0, row] = bytes;
    if (subCode === 0x1d && row === ROW && turn >= WARM_UP_ORDERS)
      delays.push(performance.now() - sentAt[turn]!);
  };
  const send = await connect(0, onBytes);
  for (let index = 1; index < CLIENTS; index++) await connect(index, onBytes);
  const order = (turn: number): void => {
    const bytes = fromClient.encode([{ code: 'B2:1D', group: 6, x: turn, y: ROW, order: 0 }]);
    sentAt[turn] = performance.now();
    send(bytes);
  };
  return { order, delays };
}

async function openSocket(url: string, cleanups: Cleanups, onBytes?: Sink): Promise<WebSocket> {
  const socket = new WebSocket(url);
  cleanups.push(() => socket.terminate());
  socket.on('message', (frame: Buffer, isBinary) => isBinary && onBytes?.(frame));
  await once(socket, 'open');
  return socket;
}

async function bastide(cleanups: Cleanups): Promise<{ connect: Connect; start: () => void }> {
  const folder = mkdtempSync(join(tmpdir(), 'bastide-'));
  cleanups.push(() => rmSync(folder, { recursive: true }));
  const server = await spawnServer(['--port', '0', '--database', join(folder, 'rooms.db')]);
  cleanups.push(server.kill);
  const base = `127.0.0.1:${server.port}`;
  const body = JSON.stringify({ scenario: await example('full-house') });
  const made = await (await fetch(`http://${base}/${API.rooms}`, { method: 'POST', body })).json();
  const enter = async (
    link: string,
    onBytes?: Sink,
  ): Promise<{ socket: WebSocket } & MessageOf<'keys'>> => {
    const socket = await openSocket(`ws://${base}/${API.feed}`, cleanups, onBytes);
    socket.send(JSON.stringify({ type: 'join', link }));
    const [keys] = await once(socket, 'message');
    return { socket, ...JSON.parse(keys) };
  };
  const host = await enter(made.link);
  const linkOf = (rank: string): string =>
    host.links.find((it) => it.alliance === 1 && it.rank === rank)!.link;
  return {
    start: () => host.socket.send(JSON.stringify({ type: 'start' })),
    async connect(index, onBytes) {
      const { socket } = await enter(linkOf(index === 0 ? 'commander' : 'member'), onBytes);
      return (bytes) => socket.send(bytes);
    },
  };
}

async function peer(name: 'ws' | 'socket.io', cleanups: Cleanups): Promise<Connect> {
  const child = fork(new URL('./relay-peer.ts', import.meta.url), [name]);
  cleanups.push(() => child.kill());
  const url = `ws://127.0.0.1:${(await once(child, 'message'))[0]}`;
  return async (_, onBytes) => {
    if (name === 'ws') {
      const socket = await openSocket(url, cleanups, onBytes);
      return (bytes) => socket.send(bytes);
    }
    const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false });
    cleanups.push(() => socket.close());
    await new Promise<void>((resolve, reject) =>
      socket.on('order', onBytes).on('connect', resolve).on('connect_error', reject),
    );
    return (bytes) => void socket.emit('order', bytes);
  };
}

function percentile({ delays }: Relay, share: number): number {
  return delays.toSorted((a, b) => a - b)[Math.floor(delays.length * share)]!;
}

/** Takes about two and a half minutes, on loopback. */
export async function relayBench(): Promise<Row[]> {
  const cleanups: Cleanups = [];
  try {
    const room = await bastide(cleanups);
    const ours = await relayOf(room.connect);
    const bare = await relayOf(await peer('ws', cleanups));
    const socketIo = await relayOf(await peer('socket.io', cleanups));
    room.start();
    await sleep(5000);
    for (let turn = 0; turn < WARM_UP_ORDERS + ORDERS; turn++) {
      for (const relay of [ours, bare, socketIo]) {
        relay.order(turn);
        await sleep(TURN_MS);
      }
    }
    const work = `Order relay to ${formatNumber(CLIENTS)} clients during full-house`;
    const row = (name: string, share: number): Row => ({
      work: `${work}, ${name}`,
      measured: `${ms(percentile(ours, share))} (${(percentile(ours, share) / percentile(bare, share)).toFixed(2)} × ws)`,
      beside: `bare ws: ${ms(percentile(bare, share))}; socket.io: ${ms(percentile(socketIo, share))}`,
    });
    const lost = `${formatNumber(CLIENTS * ORDERS - ours.delays.length)} of ${formatNumber(CLIENTS * ORDERS)}`;
    return [
      row('median', 0.5),
      { ...row('p99', 0.99), target: '1.5 × ws' },
      { work: `${work}, lost`, measured: lost, target: '0' },
    ];
  } finally {
    for (const cleanup of cleanups.toReversed()) await cleanup();
  }
}
