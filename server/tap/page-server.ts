import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';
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
import { appFiles, SAFETY_HEADERS } from '../http/app-files';
import { trespass } from '../http/guard';
import { LIMITS } from '../limits';
import { systemCause } from '../system-cause';
import { narrate } from './narration';
import { RoomFeeder } from './room-feeder';
import type { SiegeWatch } from './siege-watch';

const HERE = { host: '127.0.0.1' };

export interface PageOptions {
  source: TapSource;
  port: number;
  appFolder: string;
  /** The commander's link to a room. */
  room?: string;
}

type Answer = [status: number, body: object];

/** Serves the app and the feed on loopback, feeds the room, and prints what happens. */
export async function servePage(
  options: PageOptions,
  watch: SiegeWatch,
  onRoomChosen?: (link?: string) => void,
): Promise<{ port: number }> {
  const server = createServer().listen(options.port, HERE.host);
  await once(server, 'listening').catch((error: unknown) => {
    const cause = `cannot serve the page (${systemCause(error)}); choose another --port`;
    throw new InputError(`${HERE.host}:${options.port}`, cause);
  });
  const { port } = server.address() as AddressInfo;
  const feeder = new RoomFeeder(watch);
  const status = (): TapStatus => ({ source: options.source, ...watch.status, room: feeder.room });
  narrate(`http://${HERE.host}:${port}/#/live/tap`, status, [watch, feeder]);
  feeder.feed(options.room);

  const route = async (request: IncomingMessage): Promise<Answer> => {
    const call = `${request.method} ${request.url}`;
    if (call === `PUT /${API.tapRoom}`) {
      const link = await linkIn(request);
      feeder.feed(link);
      onRoomChosen?.(link);
    } else if (call !== `GET /${API.tapStatus}`) return [404, { error: 'There is no such call' }];
    return [200, status()];
  };
  answerRequests(server, options.appFolder, route);
  answerViewers(server, watch);
  return { port };
}

async function linkIn(request: IncomingMessage): Promise<string | undefined> {
  const source = 'The request';
  if (!(Number(request.headers['content-length']) <= MOST_REQUEST_BYTES))
    throw new InputError(source, 'is too long for a link');
  const body = parseJson(source, await text(request));
  return validate(source, tapRoomRequestSchema, body).link ?? undefined;
}

function answerRequests(
  server: Server,
  appFolder: string,
  route: (request: IncomingMessage) => Promise<Answer>,
): void {
  const files = appFiles(appFolder);
  server.on('request', (request, response) => {
    response.setHeaders(SAFETY_HEADERS);
    if (trespass(HERE, request)) return void response.writeHead(403).end();
    if (!request.url!.startsWith('/api/')) return files(request, response);
    void route(request)
      .catch((error: Error): Answer => [400, { error: error.message }])
      .then(([status, body]) =>
        response
          .writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
          .end(JSON.stringify(body)),
      );
  });
}

/** Nothing listens to what a viewer sends, so nothing can reach the game. */
function answerViewers(server: Server, watch: SiegeWatch): void {
  const sockets = new WebSocketServer({
    server,
    path: `/${API.tap}`,
    maxPayload: MOST_REQUEST_BYTES,
    verifyClient: ({ req }, decide) => decide(!trespass(HERE, req), 403),
  });
  sockets.on('error', console.error);
  sockets.on('connection', (socket, request) => {
    const viewer = new Client(socket, request.socket, LIMITS.backlogBytes);
    socket.on('error', () => {});
    viewer.send(watch.login.standing.packets());
    socket.on(
      'close',
      watch.subscribe((packets) => viewer.send(packets)),
    );
  });
}
