import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { WebSocketServer } from 'ws';
import { InputError } from '../../src/engine/input-error';
import { MOST_REQUEST_BYTES, RefusedRequest } from '../../src/engine/siege/net/live/requests';
import { DiskFull, UnreadableRoom } from '../store/faults';
import { appFiles, SAFETY_HEADERS } from './app-files';
import { whyForbidden, type ServerAddress } from './guard';

/** A file comes in parts, and any other body is sent as JSON. */
export type Answer = [status: number, body: object | AsyncIterable<Uint8Array>];

/** By method and path: "GET /api/server". */
export type Calls = Record<string, (request: IncomingMessage) => Promise<Answer>>;

interface Site extends ServerAddress {
  appFolder: string;
  calls: Calls;
  socketPath: string;
  mostSockets?: number;
  log: (error: unknown) => void;
}

/** Serves the app, its calls and one path of WebSockets, to the site's own pages alone. */
export function serveSite(server: Server, site: Site): WebSocketServer {
  const files = appFiles(site.appFolder);
  server.on('request', (request, response) => {
    response.setHeaders(SAFETY_HEADERS);
    const refusal = whyForbidden(site, request);
    if (refusal) response.writeHead(403, { 'Content-Type': 'text/plain' }).end(refusal);
    else if (request.url!.startsWith('/api/')) void answerCall(site, request, response);
    else files(request, response);
  });
  const sockets = new WebSocketServer({
    server,
    path: `/${site.socketPath}`,
    maxPayload: MOST_REQUEST_BYTES,
    verifyClient({ req }, decide) {
      if (whyForbidden(site, req)) decide(false, 403);
      else decide(sockets.clients.size < (site.mostSockets ?? Infinity), 503);
    },
  });
  return sockets.on('error', site.log);
}

async function noSuchCall(): Promise<Answer> {
  return [404, { error: 'There is no such call' }];
}

async function answerCall(
  { calls, log }: Site,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const call = calls[`${request.method} ${request.url}`] ?? noSuchCall;
  const [status, body] = await call(request).catch((error: unknown): Answer => {
    if (error instanceof InputError) return [400, { error: error.message }];
    if (error instanceof RefusedRequest)
      return [error instanceof DiskFull ? 507 : 409, { error: error.message }];
    if (error instanceof UnreadableRoom) {
      log(error.logLine());
      return [500, { error: error.message }];
    }
    if (!request.readableAborted) log(error);
    return [500, { error: 'The server met a fault' }];
  });
  const isFile = Symbol.asyncIterator in body;
  const type = isFile ? 'application/octet-stream' : 'application/json';
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' });
  if (!isFile) return void response.end(JSON.stringify(body));
  // A failure breaks the connection, which tells the client that it has not got the whole file.
  await pipeline(body, response).catch((error: unknown) => {
    if (error instanceof UnreadableRoom) log(error.logLine());
  });
}
