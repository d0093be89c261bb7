import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { systemCause } from '../../system-cause';
import type { GameEvent } from '../game-event';
import { formatAddress, isPlainPort, type Address } from './address';
import { redirected } from './redirect';

/** Either end may stop sending and go on listening, as it could without a relay. */
const SOCKET_OPTIONS = { noDelay: true, allowHalfOpen: true };
/** How long one end has to read what is left, once the other is gone. */
const LINGER_MS = 10_000;
/** Each holds a port open for good, and a process with no file descriptor left accepts no game. */
export const MOST_GAME_SERVERS = 100;

/** Stands between a game client and its servers. What the client sends is only ever piped. */
export class Relay {
  private readonly servers = new Set<Server>();
  private readonly sockets = new Set<Socket>();
  /** MuMain reconnects straight to its last game address, so these are never given up. */
  private readonly gamePorts = new Map<string, Promise<Address>>();
  private connections = 0;

  /** `tell` hears of bytes after they have been passed on, and must return at once. */
  constructor(
    private readonly connectServer: Address,
    private readonly tell: (event: GameEvent) => void,
  ) {}

  async listen(at: Address): Promise<Address> {
    const server = await this.open(at, (client) => this.joinConnectServer(client, at.host));
    return { host: at.host, port: portOf(server) };
  }

  close(): void {
    for (const server of this.servers) server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private async open(at: Address, onClient: (client: Socket) => void): Promise<Server> {
    const server = createServer(SOCKET_OPTIONS, onClient).listen(at);
    await once(server, 'listening');
    server.on('error', (error) => this.report(`The relay turned the game away`, error));
    this.servers.add(server);
    return server;
  }

  private joinConnectServer(client: Socket, host: string): void {
    const upstream = this.dial(client, this.connectServer, 'connect server');
    const rewriter = Duplex.from((chunks: AsyncIterable<Buffer>) =>
      redirected(chunks, (gameServer) => this.gamePortFor(gameServer, host)),
    );
    rewriter.on('error', () => client.destroy());
    upstream.pipe(rewriter).pipe(client);
    upstream.on('close', () => rewriter.end());
    upstream.once('data', () => this.tell({ type: 'reached' }));
  }

  private joinGameServer(client: Socket, gameServer: Address): void {
    const connection = ++this.connections;
    const upstream = this.dial(client, gameServer, 'game server');
    // Listeners run in order, so the pipe has written a chunk before it is copied.
    upstream.pipe(client);
    upstream.on('data', (bytes: Buffer) => this.tell({ type: 'bytes', connection, bytes }));
    upstream.on('connect', () => this.tell({ type: 'opened', connection }));
    upstream.on('close', () => {
      client.end();
      this.tell({ type: 'closed', connection });
    });
  }

  /** Pipes the client to a server, and ends each with the other. */
  private dial(client: Socket, to: Address, role: 'connect server' | 'game server'): Socket {
    const name = `The ${role} at ${formatAddress(to)}`;
    const upstream = connect({ ...to, ...SOCKET_OPTIONS });
    client.pipe(upstream);
    let isReached = false;
    upstream.on('connect', () => (isReached = true));
    upstream.on('end', () => {
      // A connect server that has spoken may hang up: its work is done.
      const isDone = role === 'connect server' && upstream.bytesRead > 0;
      if (!isDone && !upstream.writableEnded) this.report(`${name} hung up`);
    });
    upstream.on('error', (error) => {
      if (upstream.writableEnded || upstream.readableEnded) return;
      this.report(`${name} ${isReached ? 'hung up' : 'cannot be reached'}`, error);
    });
    client.on('error', () => {});
    client.on('close', () => upstream.end());
    this.track(client, upstream);
    this.track(upstream, client);
    return upstream;
  }

  private track(socket: Socket, other: Socket): void {
    this.sockets.add(socket);
    socket.on('close', () => {
      this.sockets.delete(socket);
      other.resume();
      setTimeout(() => other.destroy(), LINGER_MS).unref();
    });
  }

  /** Without a port of ours the game goes straight to its server, unwatched. */
  private async gamePortFor(gameServer: Address, host: string): Promise<Address> {
    const key = formatAddress(gameServer);
    if (!this.gamePorts.has(key) && this.gamePorts.size >= MOST_GAME_SERVERS) {
      this.report(
        `The game goes to ${key} unwatched, since ${MOST_GAME_SERVERS} others were named`,
      );
      return gameServer;
    }
    const opening = this.gamePorts.get(key) ?? this.openGamePort(gameServer, host);
    this.gamePorts.set(key, opening);
    return opening.catch((error: unknown) => {
      this.gamePorts.delete(key);
      this.report(`The game goes to ${key} unwatched, since no port could be opened`, error);
      return gameServer;
    });
  }

  private async openGamePort(gameServer: Address, host: string): Promise<Address> {
    const onClient = (client: Socket): void => this.joinGameServer(client, gameServer);
    const server = await this.open({ host, port: 0 }, onClient);
    const port = portOf(server);
    if (!isPlainPort(port)) return { host, port };
    // Held meanwhile, or the system might offer it again.
    return this.openGamePort(gameServer, host).finally(() => server.close());
  }

  private report(what: string, error?: unknown): void {
    this.tell({ type: 'problem', text: error ? `${what} (${systemCause(error)}).` : `${what}.` });
  }
}

function portOf(server: Server): number {
  return (server.address() as AddressInfo).port;
}
