import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { refuseOversize } from '../../src/engine/documents/json';
import { InputError } from '../../src/engine/input-error';
import { API, type ServerInfo } from '../../src/engine/siege/net/live/api';
import { RefusedRequest } from '../../src/engine/siege/net/live/guild-requests';
import { isSameToken } from '../links';
import type { Rooms } from '../rooms';
import { DiskFull, UnreadableRoom } from '../store/faults';
import type { ServerContext } from '../context';
import { replayOf } from './replay';

export interface Api {
  context: ServerContext;
  rooms: Rooms;
  info: ServerInfo;
  /** Needed to make a room, if there is one. */
  key?: string;
}

/** A file comes in parts, and any other body is sent as JSON. */
type Answer = [status: number, body: object | AsyncIterable<Uint8Array>];

export async function answerApi(
  api: Api,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { log } = api.context;
  const [status, body] = await route(api, request).catch((error: unknown): Answer => {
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

async function route(api: Api, request: IncomingMessage): Promise<Answer> {
  // Tokens travel in a header, which proxies do not log.
  const token = request.headers.authorization?.replace(/^Bearer /, '') ?? '';
  switch (`${request.method} ${request.url}`) {
    case `GET /${API.server}`:
      return [200, api.info];
    case `POST /${API.rooms}`:
      if (api.key === undefined || isSameToken(token, api.key)) return makeRoom(api, request);
      return [401, { error: 'That is not the key that the server printed when it started' }];
    case `GET /${API.replay}`:
      return replayFor(api, token);
    default:
      return [404, { error: 'There is no such call' }];
  }
}

async function makeRoom({ rooms, context }: Api, request: IncomingMessage): Promise<Answer> {
  const length = request.headers['content-length'];
  if (length === undefined) return [411, { error: 'The request must state its length' }];
  refuseOversize('The room', Number(length), context.limits.newRoomMegabytes);
  return [201, { link: await rooms.create(await text(request)) }];
}

async function replayFor({ rooms }: Api, link: string): Promise<Answer> {
  const room = (await rooms.find(link))?.room;
  return room ? [200, replayOf(room)] : [401, { error: 'This server knows no such link' }];
}
