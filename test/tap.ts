import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { API } from '../src/engine/siege/net/live/api';
import { until } from './game-stand-ins';
import { spawnServer } from './served';

/** Starts the built `bastide tap`, and reads its addresses as a user would. The caller must `stop` it. */
export async function spawnTap(words, options = {}) {
  const tap = await spawnServer(['tap', '--port', '0', ...words], options);
  const [, host, port] = /connect \/u(\S+) \/p(\d+)/.exec(tap.output()) ?? [];
  const page = /Open (\S+)/.exec(tap.output())![1]!;
  const status = async () => (await fetch(new URL(API.tapStatus, page))).json();
  const feedUrl = new URL(API.tap, page).href.replace('http', 'ws');
  return {
    ...tap,
    relay: { host, port: Number(port) },
    page,
    feedUrl,
    status,
    stop: () => tap.kill().then(() => {}),
    reach: (step) => until(async () => (await status().catch(() => ({}))).step === step, step),
    watcherPid: () => Number(execFileSync('pgrep', ['-P', String(tap.pid)])),
    async view(socketOptions = {}) {
      const socket = new WebSocket(feedUrl, socketOptions);
      const frames = [];
      socket.on('message', (frame) => frames.push(frame));
      await once(socket, 'open');
      socket.on('error', () => {});
      return { socket, received: () => Buffer.concat(frames) };
    },
  };
}

export function spawnRelay({ connectServer: { host, port } }, ...words) {
  return spawnTap([`${host}:${port}`, '--listen', '127.0.0.1:0', ...words]);
}
