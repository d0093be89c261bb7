import { once } from 'node:events';
import { resolve } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { serve } from '../server/serve';
import { readMessage } from '../src/engine/siege/net/live/messages';
import { welcomeFor } from '../src/engine/siege/net/live/notices';
import { loadRoomRules } from '../src/engine/siege/net/live/room-rules';
import { openingState } from '../src/engine/siege/net/live/room-state';
import { fromClient, fromServer } from '../src/engine/siege/net/protocol/codec';
import { PacketStream } from '../src/engine/siege/net/protocol/stream';
import { unpackChunk } from '../src/engine/siege/net/recording/chunk';
import { readRecording } from '../src/engine/siege/net/recording/recording-file';
import { scenarioKind } from '../src/engine/siege/scenario';
import { readBundled } from './data';

/** A Monday, when guilds may register. */
export const MONDAY = Date.UTC(2027, 0, 4, 12);

export function until(check) {
  return vi.waitUntil(check, { timeout: 120_000, interval: 5 });
}

export function group(size, more = {}) {
  return { name: 'Group', size, class: 'infantry', teleporters: 0, ...more };
}

/** Nobody meets anybody for minutes, and the three alliances differ in size. */
export function drill(more = {}) {
  const alliances = [
    { name: 'Holders', crest: 'tide', groups: [group(21)] },
    { name: 'Raiders', crest: 'sun', groups: [group(22), group(3)] },
    { name: 'Rivals', crest: 'thorn', groups: [group(30)] },
  ];
  return { format: 'bastide-scenario', version: 2, name: 'Drill', minutes: 10, alliances, ...more };
}

/** An alliance that starts in the throne room, and takes the crown within a minute unless statues lock it. */
export function captors() {
  const spots = [
    [167, 194],
    [184, 195],
    [176, 212],
  ];
  const attacking = spots.map(([x, y], slot) => ({
    when: { second: 0 },
    action: 'attack',
    group: slot + 1,
    x,
    y,
  }));
  const groups = spots.map(([x, y]) => group(8, { start: { x, y } }));
  return { name: 'Raiders', crest: 'sun', groups, script: { attacking } };
}

/** What a room would set its first battle out with. */
export async function hostSetup(scenario) {
  const rules = await loadRoomRules(readBundled, scenarioKind.schema.parse(scenario));
  const state = openingState(rules, false, MONDAY);
  return { welcome: welcomeFor(rules, state, { rank: 'host' }), castle: state.castle, inputs: [] };
}

/** A real server on a free loopback port. Its clock moves only when the test moves it. */
export async function startServer({ clock = { now: MONDAY }, ...options } = {}) {
  const faults = [];
  const running = await serve({
    host: '127.0.0.1',
    port: 0,
    database: ':memory:',
    appFolder: 'dist/app',
    workerFolder: resolve('dist/cli'),
    readData: readBundled,
    now: () => clock.now,
    log: (fault) => faults.push(fault),
    ...options,
  });
  let closing;
  const close = () => (closing ??= running.close());
  onTestFinished(async () => {
    await close();
    if (faults.length > 0) throw faults[0];
  });
  return { ...serverAt(running.port), key: running.key, clock, close };
}

export function serverAt(port) {
  const url = `http://127.0.0.1:${port}/`;
  const post = (body, headers) =>
    fetch(`${url}api/rooms`, { method: 'POST', body: JSON.stringify(body), headers });
  const join = async (link, seat) => {
    const player = await Player.connect(port);
    player.ask({ type: 'join', link, seat });
    await until(() => player.last('seat') ?? player.closedWith);
    if (!player.closedWith) await player.catchUp();
    return player;
  };
  const openRoom = async (scenario = drill(), more = {}) => {
    const answer = await (await post({ scenario, ...more })).json();
    if (answer.error) throw new Error(answer.error);
    const host = await join(answer.link);
    const linkOf = (alliance, rank) =>
      host.last('keys').links.find((entry) => entry.alliance === alliance && entry.rank === rank)
        .link;
    return {
      host,
      hostLink: answer.link,
      linkOf,
      seat: (alliance, rank) => join(linkOf(alliance, rank)),
    };
  };
  const askReplay = (link) =>
    fetch(`${url}api/replay`, { headers: { Authorization: `Bearer ${link}` } });
  /** The messages of the replay, as they were written. */
  const replayFor = async (link) => {
    const file = new Uint8Array(await (await askReplay(link)).arrayBuffer());
    const entries = readRecording('The replay', file).chunks.flatMap(unpackChunk);
    return entries.map(({ bytes }) => JSON.parse(Buffer.from(bytes).toString()));
  };
  return { port, url, post, join, openRoom, askReplay, replayFor };
}

export async function startBattle({ host }) {
  host.ask({ type: 'start' });
  await until(() => host.last('clock').phase === 'running');
}

export async function endBattle({ host }) {
  const before = host.all('ended').length;
  host.ask({ type: 'end' });
  return (await until(() => host.all('ended')[before])).report;
}

/** Moves the clock on by a multiple of five seconds, and waits until the players have been sent it all. */
export async function playOn({ clock }, { host }, seconds, ...players) {
  const samples = () => host.all('history').flatMap(({ strengths }) => strengths).length;
  const wanted = samples() + seconds / 5;
  clock.now += seconds * 1000;
  await until(() => samples() >= wanted || host.last('clock').phase === 'over');
  await Promise.all(players.map((player) => player.catchUp()));
}

/** A socket that keeps all that it is sent. */
export class Player {
  texts = [];
  messages = [];
  packets = [];
  stream = new PacketStream(fromServer);
  closedWith;

  static async connect(port, options) {
    const player = new Player(new WebSocket(`ws://127.0.0.1:${port}/api/feed`, options));
    await once(player.socket, 'open');
    return player;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on('error', () => {});
    socket.on('close', (code) => (this.closedWith = code));
    socket.on('message', (frame, isBinary) => {
      if (isBinary) return void this.packets.push(...this.stream.push(frame));
      this.texts.push(String(frame));
      this.messages.push(readMessage(String(frame)));
    });
  }

  ask(request) {
    this.socket.send(JSON.stringify(request));
  }

  send(...packets) {
    this.socket.send(fromClient.encode(packets));
  }

  /** Resolves once the server has dealt with the order, whatever it did with it. */
  order(x, y, slot = 0) {
    this.send({ code: 'B2:1D', group: slot, x, y, order: 2 });
    return this.catchUp();
  }

  /** The server answers in turn, so its pong comes after all that it had sent before. */
  async catchUp() {
    this.socket.ping();
    await once(this.socket, 'pong');
  }

  /** Asks, and gives the reason if it is refused. */
  async attempt(request) {
    const before = this.all('refused').length;
    this.ask(request);
    await this.catchUp();
    return this.all('refused')[before]?.reason;
  }

  /** Messages of a type, or packets of a code. */
  all(name) {
    return [...this.messages, ...this.packets].filter(({ type, code }) => (type ?? code) === name);
  }

  last(name) {
    return this.all(name).at(-1);
  }

  /** The x of each order in the row that tests use, which the built-in commander never does. */
  ordersInRow(y = 20) {
    return this.all('B2:1D')
      .filter((order) => order.y === y)
      .map(({ x }) => x);
  }
}
