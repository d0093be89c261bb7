import { execFileSync, fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromServer } from '../src/engine/siege/net/protocol/codec';
import { formatNumber } from '../src/engine/words';
import { gameServers, hex, LOOPBACK } from '../test/game-stand-ins';
import { spawnRelay } from '../test/tap';
import { ms, type Row } from './measure';

const ROUNDS = 20;
const PACKETS_IN_A_TURN = 400;
const HALF_HOURS = 4;
const REPLAY_SPEED = 120;
const SNAPSHOT_SECONDS = 3;
const PACKETS_A_SECOND = 400;

const players = Array.from({ length: 1000 }, (_, id) => ({
  x: 40 + (id % 100),
  y: 20 + (id % 97),
}));
const SNAPSHOT = fromServer.encode([{ code: 'B6', players }]);
/** Stands for the steps and blows that make up most of a game's stream. */
const OTHER_PACKET = hex(`C1 18 D4 ${'07'.repeat(21)}`);

interface Path {
  server: Socket;
  client: Socket;
  delays: number[];
}

function pathOf(ends: Record<'server' | 'client', { socket: Socket }>): Path {
  // The stand-ins would keep every byte.
  const client = ends.client.socket.removeAllListeners('data');
  return { server: ends.server.socket, client, delays: [] };
}

async function pass({ server, client }: Path, bytes: Uint8Array): Promise<void> {
  const goal = client.bytesRead + bytes.length;
  server.write(bytes);
  while (client.bytesRead < goal) await once(client, 'data');
}

/** The paths take turns, so that whatever else the machine does falls on all alike. The first round warms up. */
async function timePaths(paths: Path[]): Promise<void> {
  for (let round = 0; round <= ROUNDS; round++) {
    for (const path of paths) {
      for (let packet = 0; packet < PACKETS_IN_A_TURN; packet++) {
        const start = performance.now();
        await pass(path, packet % 50 === 0 ? SNAPSHOT : OTHER_PACKET);
        if (round > 0) path.delays.push(performance.now() - start);
        await sleep(2);
      }
    }
  }
}

function delayRows([direct, ours, bare, bareAgain]: [Path, Path, Path, Path]): Row[] {
  const row = (name: string, share: number): Row => {
    const at = ({ delays }: Path): number =>
      delays.toSorted((a, b) => a - b)[Math.floor(delays.length * share)]!;
    const added = (path: Path): number => at(path) - at(direct);
    const ratio = (2 * added(ours)) / (added(bare) + added(bareAgain));
    return {
      work: `Delay that a tap adds, with ten viewers of which one is stalled, ${name}`,
      measured: `${ms(added(ours))} (${ratio.toFixed(2)} × a bare pipe)`,
      beside: `two bare \`net\` pipes: ${ms(added(bare))} and ${ms(added(bareAgain))}`,
    };
  };
  return [row('median', 0.5), { ...row('p99', 0.99), target: '1.5 × a bare pipe' }];
}

function megabytesOf(pid: number): number {
  return Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024);
}

async function memoryRows(path: Path, pids: number[], viewers: ChildProcess): Promise<Row[]> {
  const viewed = async (): Promise<number> => {
    await sleep(1000);
    viewers.send('count');
    return (await once(viewers, 'message'))[0];
  };
  const second = Buffer.concat(Array.from({ length: PACKETS_A_SECOND }, () => OTHER_PACKET));
  const before = await viewed();
  const sizes: number[][] = [];
  for (let halfHour = 0; halfHour < HALF_HOURS; halfHour++) {
    for (let at = 0; at < 1800; at++) {
      if (at % SNAPSHOT_SECONDS === 0) await pass(path, SNAPSHOT);
      await Promise.all([pass(path, second), sleep(1000 / REPLAY_SPEED)]);
    }
    sizes.push(pids.map(megabytesOf));
  }
  const snapshots = (HALF_HOURS * 1800) / SNAPSHOT_SECONDS;
  const seen = ((await viewed()) - before) / SNAPSHOT.length;
  return ['relay', 'watcher'].map((name, index) => ({
    work: `Memory of a tap's ${name}, at each half of two hours of traffic`,
    measured: `${sizes.map((size) => size[index]).join(', ')} MB`,
    beside: `a viewer got ${formatNumber(seen)} of ${formatNumber(snapshots)} snapshots`,
    target: 'flat',
  }));
}

/** Takes about two and a half minutes, on loopback. */
export async function tapBench(): Promise<Row[]> {
  const servers = await gameServers();
  const tap = await spawnRelay(servers);
  const peers: ChildProcess[] = [];
  const startPeer = async (...words: string[]): Promise<number> => {
    peers.push(fork(new URL('./tap-peer.ts', import.meta.url), words));
    return (await once(peers.at(-1)!, 'message'))[0];
  };
  const barePipe = async (): Promise<Path> => {
    const port = await startPeer('pipe', String(servers.game.port));
    return pathOf(await servers.join({ host: LOOPBACK, port }));
  };
  try {
    await startPeer('viewers', tap.feedUrl);
    const direct = pathOf(await servers.join(servers.game));
    const ours = pathOf(await servers.logIn(tap.relay));
    const paths: [Path, Path, Path, Path] = [direct, ours, await barePipe(), await barePipe()];
    await timePaths(paths);
    const memory = await memoryRows(ours, [tap.pid!, tap.watcherPid()], peers[0]!);
    return [...delayRows(paths), ...memory];
  } finally {
    for (const peer of peers) peer.kill();
    await tap.stop();
    servers.close();
  }
}
