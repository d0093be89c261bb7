import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { API } from '../src/engine/siege/net/live/api';
import { MOST_REQUEST_BYTES } from '../src/engine/siege/net/live/requests';
import { Connection } from './connection';
import { answerApi, type Api } from './http/api';
import { appFiles, SAFETY_HEADERS } from './http/app-files';
import { isOpenToOthers, localAddress, trespass, type ServerAddress } from './http/guard';
import { LIMITS, type Limits } from './limits';
import { newToken } from './links';
import { Rooms } from './rooms';
import { Store } from './store/store';
import type { ServerContext } from './context';

export interface ServeOptions
  extends ServerAddress, Pick<ServerContext, 'workerFolder' | 'readData' | 'log'> {
  port: number;
  appFolder: string;
  database: string;
  /** Left out, a server that others can reach makes one up. */
  key?: string;
  limits?: Partial<Limits>;
  now?: () => number;
}

export interface RunningServer {
  port: number;
  key?: string;
  close(): Promise<void>;
}

/** Resolves once the server is listening, and has resumed what its database holds. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { host, publicUrl, workerFolder, log, readData, now = Date.now } = options;
  // First, so that a second server on the same port is told about the port and not about the database.
  const server = createServer().listen(options.port, host);
  await once(server, 'listening');
  try {
    const { port } = server.address() as AddressInfo;
    const store = new Store(options.database);
    const context = {
      store,
      limits: { ...LIMITS, ...options.limits },
      workerFolder,
      readData,
      log,
      now,
    };
    const rooms = new Rooms(context);
    const isOpen = isOpenToOthers(options);
    const key = isOpen ? options.key || newToken() : undefined;
    const info = { isOpen, port, publicUrl, localAddress: publicUrl ? undefined : localAddress() };
    const api = { context, rooms, key, info };
    answerRequests(server, options, api);
    const sockets = answerUpgrades(server, options, api);
    await rooms.start();
    const close = async (): Promise<void> => {
      rooms.stop();
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, 'close');
      store.close();
    };
    return { port, key, close };
  } catch (error) {
    server.close().closeAllConnections();
    throw error;
  }
}

function answerRequests(server: Server, options: ServeOptions, api: Api): void {
  const files = appFiles(options.appFolder);
  // Twice the sockets, so that a full server can still load its pages and say that it is full.
  server.maxConnections = 2 * api.context.limits.connections;
  server.on('request', (request, response) => {
    response.setHeaders(SAFETY_HEADERS);
    const refusal = trespass(options, request);
    if (refusal) response.writeHead(403, { 'Content-Type': 'text/plain' }).end(refusal);
    else if (request.url!.startsWith('/api/')) void answerApi(api, request, response);
    else files(request, response);
  });
}

function answerUpgrades(
  server: Server,
  options: ServeOptions,
  { context, rooms }: Api,
): WebSocketServer {
  const sockets = new WebSocketServer({
    server,
    path: `/${API.feed}`,
    maxPayload: MOST_REQUEST_BYTES,
    verifyClient({ req }, decide) {
      if (trespass(options, req)) decide(false, 403);
      else decide(sockets.clients.size < context.limits.connections, 503);
    },
  });
  sockets.on(
    'connection',
    (socket, request) => new Connection(context, rooms, socket, request.socket),
  );
  sockets.on('error', context.log);
  return sockets;
}
