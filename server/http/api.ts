import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { DATA_FILE_MEGABYTES } from '../../src/engine/data/tables';
import { openDocument } from '../../src/engine/documents/document';
import { parseJson, refuseOversize, validate } from '../../src/engine/documents/json';
import { InputError } from '../../src/engine/input-error';
import { API, newRoomSchema, type ReplaySource, type ServerInfo } from '../../src/engine/live/api';
import { Refusal } from '../../src/engine/live/dealings';
import { scenarioKind } from '../../src/engine/siege/scenario';
import { isSameToken } from '../links';
import type { Rooms } from '../rooms';
import type { Surroundings } from '../surroundings';

export interface Api {
  surroundings: Surroundings;
  rooms: Rooms;
  info: ServerInfo;
  /** Needed to make a room, if there is one. */
  key?: string;
}

type Answer = [status: number, body: object];

export async function answerApi(
  api: Api,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [status, body] = await route(api, request).catch((error: unknown): Answer => {
    if (error instanceof InputError) return [400, { error: error.message }];
    if (error instanceof Refusal) return [409, { error: error.message }];
    if (!request.readableAborted) api.surroundings.log(error);
    return [500, { error: 'The server met a fault' }];
  });
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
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

async function makeRoom({ rooms, surroundings }: Api, request: IncomingMessage): Promise<Answer> {
  const source = 'The room';
  const length = request.headers['content-length'];
  if (length === undefined) return [411, { error: 'The request must state its length' }];
  refuseOversize(source, Number(length), surroundings.limits.newRoomMegabytes);
  const body = validate(source, newRoomSchema, parseJson(source, await text(request)));
  for (const [file, content] of Object.entries(body.data))
    refuseOversize(file, Buffer.byteLength(content), DATA_FILE_MEGABYTES);
  const scenario = openDocument(scenarioKind, 'The scenario', body.scenario);
  refuseOversize(
    'The scenario',
    Buffer.byteLength(JSON.stringify(scenario)),
    scenarioKind.megabytes,
  );
  return [201, { link: await rooms.create(body.data, scenario, body.weekly) }];
}

async function replayFor({ rooms }: Api, link: string): Promise<Answer> {
  const room = (await rooms.find(link))?.room;
  if (!room) return [401, { error: 'This server knows no such link' }];
  if (!room.state.battle?.ending)
    throw new Refusal('The full replay comes when the battle is over');
  return [200, { files: room.rules.files, setup: room.setup() } satisfies ReplaySource];
}
