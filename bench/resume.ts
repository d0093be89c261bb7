import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { WebSocket } from 'ws';
import { serve } from '../server/serve';
import { API } from '../src/engine/siege/net/live/api';
import type { Message } from '../src/engine/siege/net/live/messages';
import { SAMPLE_TICKS } from '../src/engine/siege/rehearsal/strengths';
import type { Scenario } from '../src/engine/siege/scenario';
import { TICKS_PER_SECOND } from '../src/engine/siege/time';
import { readBundled } from '../test/data';
import { spawnServer } from '../test/served';
import { example } from '../test/siege';
import { median, ms, type Row } from './measure';

const RESTARTS = 5;

/** Joins as the host, and stays until `isDone`. */
async function asHost(
  port: number,
  link: string,
  isDone: (message: Message, ask: (type: string) => void) => boolean,
): Promise<void> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${API.feed}`);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'join', link }));
  const ask = (type: string): void => socket.send(JSON.stringify({ type }));
  socket.on('message', (frame: Buffer, isBinary) => {
    if (!isBinary && isDone(JSON.parse(frame.toString()), ask)) socket.terminate();
  });
  await once(socket, 'close');
}

/** Fights on a fast clock up to `second`, and gives the host's link. */
async function leaveBattleAt(
  database: string,
  scenario: Scenario,
  second: number,
): Promise<string> {
  let now = Date.now();
  const server = await serve({
    host: '127.0.0.1',
    port: 0,
    database,
    appFolder: 'dist/app',
    workerFolder: resolve('dist/cli'),
    readData: readBundled,
    now: () => now,
    log: console.error,
  });
  const request = { method: 'POST', body: JSON.stringify({ scenario }) };
  const made = await fetch(`http://127.0.0.1:${server.port}/${API.rooms}`, request);
  const { link } = await made.json();
  let samples = 0;
  await asHost(server.port, link, (message, ask) => {
    if (message.type === 'keys') ask('start');
    if (message.type !== 'history') return false;
    if (samples === 0) now += second * 1000;
    samples += message.strengths.length;
    return samples > (second * TICKS_PER_SECOND) / SAMPLE_TICKS;
  });
  await server.close();
  return link;
}

/** From the start of Node until the host is sent the battle. */
async function restartMs(database: string, link: string): Promise<number> {
  const start = performance.now();
  const server = await spawnServer(['--port', '0', '--database', database]);
  await asHost(server.port, link, ({ type }) => type === 'view');
  const time = performance.now() - start;
  await server.kill();
  return time;
}

export async function resumeBench(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'bastide-'));
  const database = join(folder, 'rooms.db');
  // Three quarters of the way from one checkpoint to the next.
  const link = await leaveBattleAt(database, await example('full-house'), 118 * 60 + 15);
  const times: number[] = [];
  while (times.length < RESTARTS) times.push(await restartMs(database, link));
  rmSync(folder, { recursive: true });
  const work = 'Restart after a kill in the last minutes of `full-house`';
  return [{ work, measured: ms(median(times)), target: ms(2000) }];
}
