import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { refuseOversize } from '../../src/engine/documents/json';
import { API } from '../../src/engine/siege/net/live/api';
import { isSameToken } from '../links';
import type { Rooms } from '../rooms';
import { replayOf } from './replay';
import type { Limits } from '../limits';
import type { Calls } from './site';

/** `key` is needed to make a room, if there is one. */
export function roomCalls(rooms: Rooms, { newRoomMegabytes }: Limits, key?: string): Calls {
  return {
    async [`POST /${API.rooms}`](request) {
      if (key !== undefined && !isSameToken(tokenOf(request), key))
        return [401, { error: 'That is not the key that the server printed when it started' }];
      const length = request.headers['content-length'];
      if (length === undefined) return [411, { error: 'The request must state its length' }];
      refuseOversize('The room', Number(length), newRoomMegabytes);
      return [201, { link: await rooms.create(await text(request)) }];
    },

    async [`GET /${API.replay}`](request) {
      const room = (await rooms.find(tokenOf(request)))?.room;
      return room ? [200, replayOf(room)] : [401, { error: 'This server knows no such link' }];
    },
  };
}

/** Tokens travel in a header, which proxies do not log. */
function tokenOf({ headers }: IncomingMessage): string {
  return headers.authorization?.replace(/^Bearer /, '') ?? '';
}
