import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { parseJson, validate } from '../../src/engine/documents/json';
import { InputError } from '../../src/engine/input-error';
import { API } from '../../src/engine/siege/net/live/api';
import { MOST_REQUEST_BYTES } from '../../src/engine/siege/net/live/requests';
import {
  tapRoomRequestSchema,
  type TapSource,
  type TapStatus,
} from '../../src/engine/siege/net/live/tap-status';
import { Client } from '../client';
import { LIMITS } from '../limits';
import { systemCause } from '../system-cause';
import { narrate } from './narration';
import { RoomFeeder } from './room-feeder';
import type { SiegeWatch } from './siege-watch';
import { serveSite, type Calls } from '../http/site';

const HOST = '127.0.0.1';

export interface PageOptions {
  source: TapSource;
  port: number;
  appFolder: string;
  /** The commander's link to a room. */
  room?: string;
}

/** Serves the app and the feed on loopback, feeds the room, and prints what happens. */
export async function servePage(
  options: PageOptions,
  watch: SiegeWatch,
  onRoomChosen?: (link?: string) => void,
): Promise<{ port: number }> {
  const server = createServer().listen(options.port, HOST);
  await once(server, 'listening').catch((error: unknown) => {
    const cause = `cannot serve the page (${systemCause(error)}); choose another --port`;
    throw new InputError(`${HOST}:${options.port}`, cause);
  });
  const { port } = server.address() as AddressInfo;
  const feeder = new RoomFeeder(watch);
  const status = (): TapStatus => ({ source: options.source, ...watch.status, room: feeder.room });
  narrate(`http://${HOST}:${port}/#/live/tap`, status, [watch, feeder]);
  feeder.feed(options.room);

  const calls: Calls = {
    [`GET /${API.tapStatus}`]: async () => [200, status()],
    async [`PUT /${API.tapRoom}`](request) {
      const link = await linkIn(request);
      feeder.feed(link);
      onRoomChosen?.(link);
      return [200, status()];
    },
  };
  const site = { ...options, host: HOST, calls, socketPath: API.tap, log: console.error };
  // Nothing listens to what a viewer sends, so nothing can reach the game.
  serveSite(server, site).on('connection', (socket, request) => {
    const viewer = new Client(socket, request.socket, LIMITS.backlogBytes);
    viewer.send(watch.login.standing.packets());
    const unsubscribe = watch.subscribe((packets) => viewer.send(packets));
    socket.on('close', unsubscribe);
  });
  return { port };
}

async function linkIn(request: IncomingMessage): Promise<string | undefined> {
  const source = 'The request';
  if (!(Number(request.headers['content-length']) <= MOST_REQUEST_BYTES))
    throw new InputError(source, 'is too long for a link');
  const body = parseJson(source, await text(request));
  return validate(source, tapRoomRequestSchema, body).link ?? undefined;
}
