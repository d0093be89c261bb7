import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { API, type ServerInfo } from '../src/engine/siege/net/live/api';
import { Connection } from './connection';
import { roomCalls } from './http/api';
import { isOpenToOthers, localAddress, type ServerAddress } from './http/guard';
import { LIMITS, type Limits } from './limits';
import { newToken } from './links';
import { Rooms } from './rooms';
import { Store } from './store/store';
import type { ServerContext } from './context';
import { serveSite } from './http/site';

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
    const limits = { ...LIMITS, ...options.limits };
    const context = { store, limits, workerFolder, readData, log, now };
    const rooms = new Rooms(context);
    const isOpen = isOpenToOthers(options);
    const key = isOpen ? options.key || newToken() : undefined;
    const info: ServerInfo = {
      isOpen,
      port,
      publicUrl,
      localAddress: publicUrl ? undefined : localAddress(),
    };
    // Twice the sockets, so that a full server can still load its pages and say that it is full.
    server.maxConnections = 2 * limits.connections;
    const sockets = serveSite(server, {
      ...options,
      calls: { [`GET /${API.server}`]: async () => [200, info], ...roomCalls(rooms, limits, key) },
      socketPath: API.feed,
      mostSockets: limits.connections,
    });
    sockets.on(
      'connection',
      (socket, request) => new Connection(context, rooms, socket, request.socket),
    );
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
